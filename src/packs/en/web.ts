/** What the speaker says for its web page. */
export const webReplies = {
  "web.code": "A browser wants to connect. The code is {digits}. Again, {digits}.",
};
