"""Where reading takes a guess, it says so; where it does not, it is quiet."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import deck, run


def listed(folder, data, name="c.csv", front="[]", **options):
    data = data if isinstance(data, bytes) else data.encode()
    return run("list", deck(folder, front, data=name, files={name: data}, **options), "--json")


@pytest.mark.parametrize(
    ("row", "encoding"),
    [
        ("Kůň,Vezmi dvě karty", "cp1250"),
        ("Miecz,Weź kartę i połóż ją", "cp1250"),
        ("Erő,Húzz két lapot a felső sorból", "cp1250"),
        ("Kılıç,Bir kart çek", "cp1254"),
        ("Меч,Возьми две карты", "cp1251"),
        ("Ξίφος,Πάρε δύο κάρτες", "cp1253"),
        ("剣,カードを二枚引く", "cp932"),
        ("Größe,Öffne die Tür", "cp1252"),
        ("Però,Pesca così due carte", "cp1252"),
        ("Señor,¿Cuántas cartas?", "cp1252"),
        ("Dragão,Compre três cartões", "cp1252"),
    ],
)
def test_a_code_page_is_found_and_named(tmp_path, row, encoding):
    data = f"name,text\n{row}\n".encode(encoding)
    ran = listed(tmp_path, data)
    assert ",".join(ran.json[0]["fields"].values()) == row
    assert f"c.csv:2: warning: the file is not Unicode, and is read as {encoding}, which gives " in ran.err
    assert listed(tmp_path, data, encoding=encoding)[1:] == (ran.out, "")


def test_too_few_words_to_tell_are_shown_as_they_were_read(tmp_path):
    ran = listed(tmp_path, "name\nŞah\nKöprü\n".encode("cp1254"))
    assert f'which gives "{ran.json[0]["fields"]["name"]}"' in ran.err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("name", ["Salt", "Şah", "剣", "a +AGE- b"])
def test_unicode_is_read_quietly(tmp_path, encoding, name):
    ran = listed(tmp_path, f"name,text\n{name},Draw a card\n".encode(encoding))
    assert (ran.json[0]["fields"]["name"], ran.err) == (name, "")


@pytest.mark.parametrize("heading", ["@count", "Qty.", "# Copies"])
def test_a_sign_beside_the_name_of_the_copies_makes_no_difference(tmp_path, heading):
    ran = listed(tmp_path, f"{heading},name\n5,Mole\n3,Wren\n")
    assert ([piece["count"] for piece in ran.json], ran.err) == ([5, 3], "")


@pytest.mark.parametrize(
    "heading", ["Number of cards", "Card Count", "Anzahl", "Amount", "maxCount", "数量", "# in deck", "#", "size"]
)
def test_a_column_that_looks_like_copies_gets_a_warning_until_it_is_settled(tmp_path, heading):
    data = f"name,{heading}\nMole,5\nWren,3\n"
    assert (
        f'c.csv:1:2: warning: each row prints once, and nothing uses the numbers in "{heading.lower()}"'
        in listed(tmp_path, data).err
    )
    ran = listed(tmp_path, data, count_column=f'"{heading}"')
    assert ([piece["count"] for piece in ran.json], ran.err) == ([5, 3], "")
    assert listed(tmp_path, data, count_column="none").err == ""


def test_another_sets_column_of_the_same_name_or_a_printed_word_is_no_use_of_it(tmp_path):
    top = """  coins: {size: 20, data: [{amount: 5}], front: [text: "{{ amount }}"]}"""
    project = deck(tmp_path, "[text: Amount]", data="[{amount: 5}, {amount: 3}]")
    (project / "project.yaml").write_text((project / "project.yaml").read_text() + top)
    assert run("list", project).err.count("each row prints once") == 1


@pytest.mark.parametrize(
    ("data", "options"),
    [
        ("name,amount\nCoin,5\nNote,20\n", {"front": '[text: {value: "{{ amount }}"}]'}),
        ("name,number\nA,1\nB,2\n", {}),
        ("name,year\nA,1984\nB,2001\n", {}),
        ("name,# of pips\nA,4\nB,2\n", {"front": """[text: "{{ row['# of pips'] }}"]"""}),
        ("name,pips\nA,4\nB,2\n", {"front": "card", "top": "layouts: {card: [rect: {repeat: pips, size: 2}]}"}),
        ("name,level\nA,4\nB,2\n", {"where": "level > 1"}),
        ("name,count,amount\nA,1,7\nB,2,3\n", {}),
        ("name,anzahl\nA,4\nB,2\n", {"count": "anzahl"}),
        ("My game - second try\nname,text\nA,Go - now\n", {}),
        ("My game\n\ndier,poten\nMol,vier\nMus,twee\n", {}),
        ("card-name\nSalt\nSea-salt\n", {}),
    ],
)
def test_a_clear_table_gets_no_warning(tmp_path, data, options):
    assert listed(tmp_path, data, **options)[::2] == (0, "")


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        ("name\nSalt\nWool, fine\nIron, raw\nTea, green\n", {}, 'c.csv:3:2: error: row 3, column 2: "fine" stands'),
        ("name\nWool, fine\nIron, raw\n", {}, "holds a comma in quotes"),
        ("goods\nSalt\nWool, fine\nIron, raw\n", {}, "c.csv:3: warning: row 3 is taken for the header"),
        ("word\nsalt\nword\n", {}, "c.csv:3: warning: row 3 repeats the heading"),
        ("name:text\nMole:Dig|rest\n", {}, 'add delimiter: ":"'),
        ("name,text\nMole,Dig\n", {"delimiter": '";"'}, 'add delimiter: ","'),
        ("name,cost,text\nA,1,Go\nB;2;Stop\nC,3,Go\n", {}, "c.csv:3: warning: row 3 has one cell of 3"),
        ("name\nA\n", {"sheet": "Deck"}, '"sheet" has no effect on c.csv'),
        ("name\nCafé\n", {"encoding": "cp1250"}, "looks like UTF-8, but is read as cp1250"),
    ],
)
def test_a_doubtful_table_gets_a_message(tmp_path, data, options, message):
    assert message in listed(tmp_path, data, **options).err


@given(st.lists(st.sampled_from(["Salt", "Go; rest", "a|b", "Tea, green", "1,2,3"]), min_size=1, max_size=6))
def test_one_column_gives_all_its_rows_or_an_error_about_commas(tmp_path_factory, cells):
    ran = listed(tmp_path_factory.mktemp("t"), "\n".join(["text", *cells]))
    if any("," in cell for cell in cells):
        assert ran.code == 1
        assert "comma" in ran.err
    else:
        assert [piece["fields"]["text"] for piece in ran.json] == cells


@pytest.mark.parametrize(
    "text",
    ["Take card #3 from the row", "Room #12", "#1 fan", "Use the #fire tag", "Draw the # of cards", "Go\n    to #4"],
)
def test_yaml_text_that_a_comment_cuts_off_gets_a_warning(tmp_path, text):
    said = listed(tmp_path, f"- name: A\n  text: {text}\n", "c.yaml").err
    assert f'warning: YAML reads "{text[text.index("#") :]}" as a comment' in said
    assert said.startswith(f"c.yaml:{2 + text.count(chr(10))}:")
    assert listed(tmp_path, f'- name: A\n  text: "{text}"\n', "c.yaml").err == ""


@pytest.mark.parametrize(
    "text",
    ["Take a card # too strong?", "Rest  #3 in the list", "3 #4 before", "Salt #rename", "Go on #TODO", "C#", '"A" #1'],
)
def test_an_ordinary_yaml_comment_gets_none(tmp_path, text):
    assert listed(tmp_path, f"#1 deck\n- name: A\n  text: {text}\n", "c.yaml", count=1)[::2] == (0, "")
