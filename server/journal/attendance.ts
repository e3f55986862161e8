/** Which seats one server has connected to a room. A passing fact: it is never stored. */
export interface Attendance {
  server: string;
  seats: number[];
}

/** How the servers that share a journal tell each other who is there. */
export interface AttendanceLine {
  /** A room has one listener at a time. Returns the function that stops listening. */
  listen(code: string, hear: (attendance: Attendance) => void): () => void;
  announce(code: string, attendance: Attendance): void;
}

/** For a server that has its journal to itself. */
export const NO_OTHER_SERVERS: AttendanceLine = { listen: () => () => {}, announce() {} };
