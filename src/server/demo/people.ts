export const DEMO_PASSWORD = 'Demo#2026';
export const DEMO_TRANSACTION_PASSWORD = '135790';
