/**
 * For the Node processes of a test run. V8 optimises code in the background once it has run for a
 * moment, and in so short a life most of that work is never repaid. These make it wait longer.
 */
export const V8_FLAGS = ['--interrupt-budget=500000', '--wasm-tiering-budget=50000000'];
