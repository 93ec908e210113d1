/** Each state and federal territory, by its name in the sources, less any "W.P." before it. */
export const STATE_NAMES = {
  johor: 'Johor',
  kedah: 'Kedah',
  kelantan: 'Kelantan',
  kualaLumpur: 'Kuala Lumpur',
  labuan: 'Labuan',
  melaka: 'Melaka',
  negeriSembilan: 'Negeri Sembilan',
  pahang: 'Pahang',
  penang: 'Pulau Pinang',
  perak: 'Perak',
  perlis: 'Perlis',
  putrajaya: 'Putrajaya',
  sabah: 'Sabah',
  sarawak: 'Sarawak',
  selangor: 'Selangor',
  terengganu: 'Terengganu',
} as const;

export type State = keyof typeof STATE_NAMES;

export const STATES = Object.keys(STATE_NAMES) as State[];

/** On Borneo, where parcels go by air or sea. */
export const EAST_MALAYSIA: readonly State[] = ['labuan', 'sabah', 'sarawak'];
