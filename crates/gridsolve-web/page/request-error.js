// Why the engine did not answer.

export class RequestError extends Error {
  /** @param {Omit<import("./api-types.js").ErrorReply, "code"> & {code: string}} error */
  constructor({ code, message, cells = [], remedy, translations = {} }) {
    super(message);
    this.code = code;
    this.cells = cells;
    this.remedy = remedy;
    this.translations = translations;
  }
}

/** @param {unknown} error @param {string[]} codes @returns {error is RequestError} */
export const isRequestError = (error, ...codes) => error instanceof RequestError && codes.includes(error.code);
