export const open = ['createToken', 'signIn', 'sendCheckCode', 'getDictionary'];
