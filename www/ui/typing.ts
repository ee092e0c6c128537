/** Whether a key or a paste belongs to a text field, not to the exhibit. */
export const isTyping = ({ target }: Event) =>
  target instanceof Element && target.matches("textarea, input[type=text], input[type=search]");
