"""The deck in protograf 0.6, which measures in centimetres. It runs in the deck's folder, with the fonts installed."""

import protograf as pg

HEAD, BODY = {"font_name": "Kavoon", "font_size": 12}, {"font_name": "Bellefair", "font_size": 9}

pg.Create(filename="protograf.pdf", margin_top=1.65, margin_bottom=1.6, margin_left=1.05, margin_right=1.0)
pg.Data(filename="goods.csv")
pg.Deck(cards=1, width=6.3, height=8.8)
for look in (HEAD, BODY):
    pg.Font(look["font_name"])
for shape in (
    pg.rectangle(fill=pg.T("{{ colour }}"), rounding=0.3, x=0.2, y=0.2, width=5.9, height=8.4),
    pg.image(pg.T("art/{{ art }}"), x=0.5, y=1.4, width=5.3, height=3.6),
    pg.text(text=pg.T("{{ name }}"), align="left", x=0.5, y=1, **HEAD),
    pg.text(text=pg.T("{{ cost }}"), x=5.4, y=1, **HEAD),
    pg.text(text=pg.T("{{ text }}"), align="left", wrap=True, x=0.5, y=5.3, width=5.3, height=3, **BODY),
):
    pg.Card("all", shape)
pg.Save()
