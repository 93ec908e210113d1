type Token = string | null | undefined;

/** For an application that signs people in by itself. */
export interface Credentials {
  /** Asked before every call. With no token, the call goes without one; if this throws, not at all. */
  getToken?: (() => Token | Promise<Token>) | undefined;
  /** Hears that the API said the session is over, or that she chose to sign out. */
  onSignedOut?: ((reason: 'expired' | 'chosen') => void) | undefined;
}
