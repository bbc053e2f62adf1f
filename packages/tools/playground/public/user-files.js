// `statespace playground FILE` puts the user's puzzle here.
export default undefined;
