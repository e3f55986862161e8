/** Why a guess, a secret, a list or a set of rules was refused. */
export default {} as const;
