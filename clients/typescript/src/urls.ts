/** The whole URL of a service, with no slash at its end. In a page it may be relative. */
export function rootOf(baseUrl: string): string {
  const page = globalThis.location?.href;
  if (!page && !/^https?:\/\//i.test(baseUrl)) {
    throw new RangeError(`baseUrl must begin with http:// or https://, not "${baseUrl}"`);
  }
  return new URL(baseUrl || "/", page).href.replace(/\/+$/, "");
}
