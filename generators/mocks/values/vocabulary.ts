// Lists that are used together have lengths with no common factor, so their pairs do not repeat
// for hundreds of records. The people are invented.

const listOf = (words: string): string[] => words.split(', ');

export const GIVEN_NAMES = listOf(
  'Aisha, Ben, Chloe, Daniel, Elena, Farid, Grace, Hiro, Imani, Jonas, Kavya, Liam, Mei, Noah, ' +
    'Olivia, Pablo, Rina, Samir, Tessa, Umar, Vera, Wei, Yara',
);
export const FAMILY_NAMES = listOf(
  'Tan, Okafor, Silva, Novak, Rahman, Larsen, Sato, Moreau, Patel, Kim, Rossi, Haddad, Lim, ' +
    'Weber, Costa, Ivanov, Ng, Murphy, Yilmaz',
);
export const QUALITIES = listOf(
  'Amber, Brisk, Coastal, Daily, Early, Fresh, Golden, Hidden, Ivory, Jade, Lunar, Misty, ' +
    'Northern, Olive, Quiet, Rapid, Silver, Tidal, Urban, Velvet, Wild, Young, Zesty',
);
export const THINGS = listOf(
  'Harbour, Meadow, Lantern, Orchard, Summit, Willow, Canyon, Beacon, Garden, River, Falcon, ' +
    'Maple, Compass, Island, Bridge, Cedar, Valley, Pebble, Forest',
);
export const CITIES = listOf('Lisbon, Osaka, Nairobi, Penang, Toronto, Oslo, Lima, Taipei, Leeds');
export const COUNTRIES = listOf('PT, JP, KE, MY, CA, NO, PE, TW, GB');
export const COLOURS = listOf('#0f766e, #1d4ed8, #b45309, #7c3aed, #be123c, #4d7c0f, #0369a1');
export const SENTENCES = [
  'Reviewed last week, and nothing needed changing.',
  'Kept for the spring season.',
  'Waiting for a second opinion.',
  'Added at the request of the front desk.',
  'One of the most used this month.',
  'Moved here from the old system.',
  'Due for a check soon.',
];
