/** Why a room, or the server around it, refused a request. */
export default {
  "server.unreachable": "Can't reach the game's server. Check the connection and try again.",
} as const;
