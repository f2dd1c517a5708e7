// Why the engine did not answer.

export class RequestError extends Error {
  /** @param {{code: string, message: string, cells?: import("./api-types.js").Cell[]}} error */
  constructor({ code, message, cells = [] }) {
    super(message);
    this.code = code;
    this.cells = cells;
  }
}

/** @param {unknown} error @param {string[]} codes @returns {error is RequestError} */
export const isRequestError = (error, ...codes) => error instanceof RequestError && codes.includes(error.code);
