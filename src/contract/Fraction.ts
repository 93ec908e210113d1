/** Far beyond any real figure. It keeps a hostile expression from growing numbers without end. */
const LIMIT = 10n ** 400n;

const abs = (value: bigint): bigint => (value < 0n ? -value : value);

function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

/** An exact rational number, so that `0.1 + 0.2` is `0.3`. Impossible sums throw a `RangeError`. */
export class Fraction {
  readonly numerator: bigint;
  /** Always positive, and sharing no factor with the numerator. */
  readonly denominator: bigint;

  constructor(numerator: bigint, denominator = 1n) {
    if (denominator === 0n) throw new RangeError('division by zero');
    const divisor = greatestCommonDivisor(abs(numerator), abs(denominator));
    this.numerator = (denominator < 0n ? -numerator : numerator) / divisor;
    this.denominator = abs(denominator) / divisor;
    if (abs(this.numerator) > LIMIT || this.denominator > LIMIT) {
      throw new RangeError('a number grew too large');
    }
  }

  /** The decimal that a number prints as, which is the one that was typed or sent as JSON. */
  static of(value: number): Fraction {
    if (Number.isSafeInteger(value)) return new Fraction(BigInt(value));
    const parts = /^(-?\d+)(?:\.(\d+))?(?:e([+-]\d+))?$/.exec(String(value));
    if (!parts) throw new RangeError(`${value} is not a finite number`);
    const [, whole = '', decimals = '', exponent = '0'] = parts;
    const digits = BigInt(whole + decimals);
    const shift = BigInt(exponent) - BigInt(decimals.length);
    return shift < 0n ? new Fraction(digits, 10n ** -shift) : new Fraction(digits * 10n ** shift);
  }

  get isWhole(): boolean {
    return this.denominator === 1n;
  }

  negated(): Fraction {
    return new Fraction(-this.numerator, this.denominator);
  }

  plus(other: Fraction): Fraction {
    return new Fraction(
      this.numerator * other.denominator + other.numerator * this.denominator,
      this.denominator * other.denominator,
    );
  }

  minus(other: Fraction): Fraction {
    return this.plus(other.negated());
  }

  times(other: Fraction): Fraction {
    return new Fraction(this.numerator * other.numerator, this.denominator * other.denominator);
  }

  over(other: Fraction): Fraction {
    return new Fraction(this.numerator * other.denominator, this.denominator * other.numerator);
  }

  /** Keeps the sign of this number, as JavaScript's `%` does. */
  remainder(other: Fraction): Fraction {
    return this.minus(this.over(other).cut(0).times(other));
  }

  /** Drops the digits past `places` decimals, toward zero. */
  cut(places: number): Fraction {
    const scale = 10n ** BigInt(places);
    return new Fraction((this.numerator * scale) / this.denominator, scale);
  }

  /** Rounds to `places` decimals, halves away from zero. */
  round(places: number): Fraction {
    const half = new Fraction(this.numerator < 0n ? -1n : 1n, 2n * 10n ** BigInt(places));
    return this.plus(half).cut(places);
  }

  compare(other: Fraction): -1 | 0 | 1 {
    const difference = this.numerator * other.denominator - other.numerator * this.denominator;
    return difference === 0n ? 0 : difference < 0n ? -1 : 1;
  }

  /** The nearest JavaScript number. Going through decimal text keeps every short decimal exact. */
  toNumber(): number {
    const places = this.isWhole ? 0 : 25 + this.denominator.toString().length;
    const digits = (this.numerator * 10n ** BigInt(places)) / this.denominator;
    const value = Number(`${digits}e-${places}`);
    if (!Number.isFinite(value)) throw new RangeError('a number grew too large');
    return value;
  }
}
