import { LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import { printable } from '../text/printable';
import { UserError } from '../text/user-error';

export function cancelled(): ResponseError {
  return new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');
}

export function outdated(): ResponseError {
  return new ResponseError(LSPErrorCodes.ContentModified, 'The document has changed.');
}

/** Answers a request. A `UserError` reaches the user as it is. */
export async function answer<Result>(compute: () => Result | Promise<Result>): Promise<Result | ResponseError> {
  try {
    return await compute();
  } catch (error) {
    if (error instanceof UserError) return new ResponseError(LSPErrorCodes.RequestFailed, printable(error.message));
    throw error;
  }
}
