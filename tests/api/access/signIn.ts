export const open = ['createToken', 'signIn'];
