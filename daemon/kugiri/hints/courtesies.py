"""Set greetings and condolences, whose wording is a matter of custom."""

import re
from typing import Literal

Courtesy = Literal["", "greeting", "condolence"]

_CONDOLENCE = re.compile(
    "冥福|お悔や?み|御悔や?み|哀悼|追悼の[意誠辞言]|弔意|弔辞|訃報|悲報|逝去|ご?愁傷|永眠|他界[さいし]|霊前|御霊|みたま|遺影"
    "|安らか[にな](?:お?眠|お?休|らん|る)|会葬|ご焼香|故人[のはもがを]|亡き[父母夫妻]|喪主|生前[中にはの]|痛惜|黙[祷禱と]|お見舞いを?申"
    "|息を引き取|葬儀|告別式|通夜|旅立たれ|偲[びぶん]"
)
_GREETING = re.compile(
    "おはようござい|こんにちは|こんばんは|おめでとう|ありがとう|有り?難う|ようこそ|さようなら|はじめまして|初めまして|と申します(?![のとか])"
    "|お疲れ[様さ]|ご苦労[様さ]|お世話にな|失礼(?:いた|致)?しま|申し訳(?:ござい|あり)|恐縮|恐れ入り|乾杯|献杯|唱和|拝啓|敬具|謹んで|僭越|せん越"
    "|(?:礼|感謝|祝い|[慶喜]び|詫び|歓迎)を?(?:申し|いたし|致し)|敬意を表|感謝の意|[祈念]り?(?:申し上げ|いたし|致し)|祈念|お祈り"
    "|よろしく|宜しく|お願い申し上げ|末永[くい]|お幸せに|簡単(?:では|ながら|措辞)|粗辞|お忙しい|お足[元下]|心より|厚く|ますます[ごの]|益々"
    "|[ご御](?:[清静]聴|紹介に|指名|多[忙用幸]|[列臨出参]席|参[集列]|来[場賓臨]|健勝|清[栄祥]|厚[情誼意]|高配|指導|推[選挙]|鞭撻|愛顧|自愛|両家|繁栄)"
    "|(?:挨拶|あいさつ|[祝式告答送謝]辞|の(?:言葉|ことば|辞)|はなむけ)(?:と(?:させ|いた|致|し)|に[代かさ]|を?(?:申し|述べ|終わ|終え))|[開閉][会幕](?:を宣言|いた|致|しま)|の候|平素は|を補佐し"
    "|(?:長|参事|理事|担当)の?[^ぁ-ん]{2,7}でございます|[部課]長の[^ぁ-ん]{2,5}です"
)
_WORDS_OF_A_FORMULA = 45  # characters: one ありがとう does not make a long sentence a greeting


def courtesy(words: str) -> Courtesy:
    if _CONDOLENCE.search(words):
        return "condolence"
    formulas = len(_GREETING.findall(words))
    return "greeting" if formulas and len(words) <= _WORDS_OF_A_FORMULA * (formulas + 0.5) else ""
