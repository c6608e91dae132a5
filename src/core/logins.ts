/** Hides the login of each address in any text. */
export const withoutLogins = (text: string): string => text.replace(/\/\/[^\s/]*@/g, "//***@");

/** For one address, perhaps mistyped: all that could be its login, and its query, where a key may be. */
export const bareAddress = (text: string): string =>
  text.replace(/\/\/(.*)/s, (_, rest: string) => `//${rest.replace(/^.*@/s, "***@").replace(/\?[^"]*/, "?***")}`);

export const isAddress = (key: string): boolean => key.endsWith(".url");

/** A setting's text as it may be shown. */
export const hiding = (key: string, text: string): string => (isAddress(key) ? bareAddress : withoutLogins)(text);
