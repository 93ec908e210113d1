import { wordsOf } from '../names.ts';
import { randomOf } from './randomOf.ts';
import { inTurn, type Spot } from './Spot.ts';
import { accountOf, hexOf, TEXT_BY_FORMAT } from './textByFormat.ts';
import * as vocabulary from './vocabulary.ts';

type Write = (spot: Spot) => string | undefined;

const PEOPLE = /\b(user|owner|person|customer|member|author|contact|employee|child|profile)$/;

const oneOf =
  (words: readonly string[]): Write =>
  ({ at }) =>
    inTurn(words, at);
const asFormat =
  (format: string): Write =>
  (spot) =>
    TEXT_BY_FORMAT.get(format)?.(spot);
const person: Write = ({ at }) =>
  `${inTurn(vocabulary.GIVEN_NAMES, at)} ${inTurn(vocabulary.FAMILY_NAMES, at)}`;

/** Two words that no other record of the same list has. */
export function titleOf({ noun, at }: Spot, salt = ''): string {
  const place = at + randomOf(noun, salt)(0, 400);
  return `${inTurn(vocabulary.QUALITIES, place)} ${inTurn(vocabulary.THINGS, place)}`;
}

function slugOf(spot: Spot): string {
  return titleOf(spot).toLowerCase().replace(' ', '-');
}

/** By the last words of a property's name. The first that fits is used. */
const WRITERS: [RegExp, Write][] = [
  [/\be ?mail( address)?$/, asFormat('email')],
  [/\b(first|given) ?name$/, oneOf(vocabulary.GIVEN_NAMES)],
  [/\b(last|family|sur) ?name$/, oneOf(vocabulary.FAMILY_NAMES)],
  [/\b(user ?name|login|account|handle)$/, accountOf],
  [/\b((full|real|nick) ?name|author|owner|creator|by)$/, person],
  [/\b(phone|telephone|mobile|tel)( number)?$/, ({ at }) => `202555${1000 + (at % 9000)}`],
  [/\b(url|uri|link|href|website|homepage)$/, asFormat('uri')],
  [/\b(uuid|guid)$/, asFormat('uuid')],
  [/\b(id|ids|sid|uid|pk)$/, (spot) => hexOf(spot, 10)],
  [/\b(no|number|code)$/, ({ at }) => String(100_000 + at)],
  [/\b(slug|key|alias)$/, slugOf],
  [/\b(password|secret)$/, asFormat('password')],
  [/\b(token|hash|digest|checksum)$/, (spot) => hexOf(spot, 32)],
  [/\b(at|time|timestamp|created|updated|modified)$/, asFormat('date-time')],
  [/\b(date|day|birthday)$/, asFormat('date')],
  [/\bip( address)?$/, asFormat('ipv4')],
  [/\b(host|hostname|domain)$/, asFormat('hostname')],
  [/\b(address|street)$/, ({ at }) => `${at} ${inTurn(vocabulary.THINGS, at)} Road`],
  [/\b(city|location)$/, oneOf(vocabulary.CITIES)],
  [/\bcountry$/, oneOf(vocabulary.COUNTRIES)],
  [/\bcurrency$/, oneOf(['USD', 'EUR', 'MYR', 'JPY'])],
  [/\b(language|lang|locale)$/, oneOf(['en', 'ja', 'zh'])],
  [/\b(time ?zone|tz)$/, oneOf(['UTC', 'Asia/Tokyo', 'Europe/Lisbon'])],
  [/\bcolou?r$/, asFormat('color')],
  [/\bversion$/, ({ at }) => `1.${at}.0`],
  [/\b(status|state)$/, oneOf(['active', 'pending', 'closed'])],
  [/\bfile ?name$/, (spot) => `${slugOf(spot)}.pdf`],
  [
    /\b(description|summary|notes?|comments?|remarks?|body|content|bio|message|reason|text)$/,
    oneOf(vocabulary.SENTENCES),
  ],
  [
    /^(display )?(name|title|label|display)$/,
    (spot) => (PEOPLE.test(spot.noun) ? person(spot) : titleOf(spot)),
  ],
];

/** What a property of this name usually holds, if the name is a common one. */
export function textByName(spot: Spot): string | undefined {
  const words = wordsOf(spot.name).join(' ');
  return WRITERS.find(([pattern]) => pattern.test(words))?.[1](spot);
}
