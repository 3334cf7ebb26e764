// Drafts that any good model changes. With a width, the hard rules make sure of it.

export const LONG =
  "今日は朝から雨が降っていたので家で本を読んでいたのですが昔の友人から久しぶりに電話があってつい長話をしてしまいました";
export const SAYING = "人生で大切なのは速さではなく向かう方向だ。";
export const TAGGED = `${LONG.slice(0, 28)} #雨の日 https://example.com/rain ${LONG}`;

/** A text without the marks that kugiri may put in. @param {string} text */
export const bare = (text) => text.replace(/[、\n]/g, "");
