declare module 'virtual:rattan' {
  /** The URL of the compiled project, for `site`. */
  const site: string;
  export default site;
}
