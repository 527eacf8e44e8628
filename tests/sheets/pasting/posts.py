"""Sheets as people post them, and reading one as a player."""

from tests.api.caller import Caller

POSTS = {
    "rogues": """[b]Имя:[/b] Марта Рыжая
Ур. 2, опыт 150/1000
ОХ: 6/9   ЗД: 13
Сила 12/+2
Ловкость +3 (13)
ТЕЛ: +1, ИНТ 14, МДР +1 ХАР 11/+1

Инвентарь (6/11):
1-2) Копьё (d8, качество 1/3)
3) Стёганка
4) Шлем
5) Свеча x4
6) Гримуар «Туман», 2 ур.
Деньги: 3 зм, 15 ол.

Ищет пропавшего брата.""",
    "fateclock": """Агент Сова (4 ур.)
[СИЛА]: ★★
[ЛОВКОСТЬ]: 3★
[ВЫНОСЛИВОСТЬ]: 2
[МУДРОСТЬ]: ★★★★ [УДАЧА]: —
Навыки: Слежка +2, Латынь 1
Снаряжение:
- Винтовка (1d40)
- Аптечка ×3
Способности:
- Вспышка — 3 SP, 2d20, слепит всех вокруг

HP: 15/23
SP: 4/12
AC: 2
EXP:
T: 27
Ищет пропавшего брата.""",
}


def read(table, text, by="player"):
    response = Caller(table.users[by], table.campaign).post("characters/read", {"text": text})
    assert response.status_code == 200, response.content
    return response.json()


def create(table, character, by="player"):
    return Caller(table.users[by], table.campaign).post("characters", character)


def part(whole, **expected):
    assert {name: whole.get(name) for name in expected} == expected, whole
