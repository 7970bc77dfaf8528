// A browser keeps a library for each port, but one jar of cookies for all. So a cookie can say where the work is.
const COOKIE = "fray-port";
const SECONDS_IN_A_YEAR = 365 * 24 * 60 * 60;

/** A site on the usual port has no other, and sets no cookie. */
export function notePort(): void {
  if (location.port)
    document.cookie = `${COOKIE}=${location.port}; max-age=${SECONDS_IN_A_YEAR}; path=/; samesite=strict`;
}

/** The address where work was last edited, if that was on another port of this host. */
export function otherAddress(): string | undefined {
  const port = document.cookie.match(`\\b${COOKIE}=(\\d+)`)?.[1];
  if (!port || port === location.port) return undefined;
  return `${location.protocol}//${location.hostname}:${port}${location.pathname}`;
}
