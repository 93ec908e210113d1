export async function records({ owner }) {
  const { id } = await owner.get('sendFeedback', { type: 'other', suggestion: 'Hello' });
  return { withdrawFeedback: [id, (name) => ({ id: name })] };
}
