import csv
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import InputError
from engine.formats.archives import zipped
from engine.lab.grading.course_systems import Student, owner_of
from engine.lab.grading.grade_book import StudentMark, is_grade_book, read

MOUSE = "Micromouse 1 (502)"
CANVAS = f"""\
Student,ID,SIS User ID,SIS Login ID,Section,Notes,Quiz (501),{MOUSE},Current Score (2026),Total (1)
,,,,,,,Manual Posting,,
    Points Possible,,,,,,10.00,40.00,(read only),(schreibgeschützt)
"North, Ada",77,007,anorth@example.edu,A,Sits in front,9.00,,90.00,
"van East, Zoë",78,s2,zeast,A,,8.00,12.00,80.00,
"South, Bo",79,s3,bsouth,B,,,5.00,,
"Student, Test",99,,0a1b,A and B,,,,,
"""
MOODLE = """\
Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,\
Last modified (submission),Last modified (grade),Feedback comments
Participant 77,Ada North,anorth@example.edu,Submitted,,40.00,Yes,-,-,
Participant 78,Zoë van East,zeast@example.edu,Graded,12.00,40.00,Yes,-,"1 May 2026, 9:00"," =Good;
""really""\t"
Participant 79,Bo South,bsouth@example.edu,No submission,5.00,40.00,Yes,-,-,
"""
GROUPS = """\
Identifier,Full name,Status,Group,Grade,Maximum grade,Grade can be changed,Last modified (grade)
Participant 77,Ada North,Submitted,Team_1,,40,Yes,-
Participant 78,Cy East,Submitted,Team_1,,40,Yes,-
Participant 79,Bo South,Submitted,Team 2,,40,Yes,-
Participant 80,Dee West,Submitted,Default group,,40,Yes,-
"""
GERMAN = """\
ID;Vollständiger Name;Status;Gruppe;Bewertung;Bestwertung;Bewertung kann geändert werden;\
Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung)
Teilnehmer/in77;Ada North;Abgegeben;Team 1;3,00;40,00;Ja;-;Freitag, 1. Mai 2026, 09:00
Teilnehmer/in78;Cy East;Abgegeben;Team 1;;40,00;Nein;-;-
Teilnehmer/in79;Bo South;Abgegeben;Team 2;;40,00;Ja;-;-
"""
GERMAN_WORDS = ("ID", "Bewertung", "Zuletzt geändert (Bewertung)", "Teilnehmer/in")
ENGLISH_WORDS = ("Identifier", "Grade", "Last modified (grade)", "Participant ")

ADA = StudentMark("ada", Student("northada", "77"), 0.8125)
ZOE = StudentMark("zoë", Student("vaneastzoë", "78"), 1)


def rows_of(text, delimiter=","):
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True))


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def without(text, *headings, delimiter=","):
    rows = rows_of(text, delimiter)
    kept = [index for index, heading in enumerate(rows[0]) if heading not in headings]
    return saved([[row[index] for index in kept] for row in rows])


def canvas_import(content):
    """What Canvas would take from a file: {heading: (points possible, {user ID: grade})}."""
    head, *rows = rows_of(content.decode("utf-8"))
    assert len(head) > 3
    assert all(len(row) == len(head) for row in rows)
    user = 2 if head[:2] == ["LastName", "FirstName"] else 1
    assert user == 2 or "Student" in head[0]
    assert "ID" in head[user]
    section = head.index("Section")
    between = "".join(f"{heading}," for heading in head[user + 1 : section])
    assert re.fullmatch(
        "|SIS Login ID,|SIS User ID,SIS Login ID,(Integration ID,)?(Root Account,)?", between
    )
    points, students = [""] * len(head), []
    for row in rows:
        if "Points Possible" in row[0]:
            points = row
        elif not all(re.fullmatch("|Muted|Manual Posting.*", text) for text in row):
            students.append(row)
    return {
        head[index]: (points[index], {row[user]: row[index] for row in students})
        for index in range(section + 1, len(head))
        if not re.search("(Current|Final) (Score|Points|Grade)", head[index])
    }


def moodle_import(content, words=ENGLISH_WORDS):
    """What Moodle would take from a file with its form's defaults: {participant: grade}."""
    identifier, grade, modified, participant = words
    head, *rows = rows_of(content.decode("utf-8-sig"))
    assert {identifier, grade, modified} <= set(head)
    assert all(len(row) == len(head) for row in rows)
    grades = {}
    for row in rows:
        text = row[head.index(grade)]
        if words == GERMAN_WORDS:
            text = text.replace(",", ".")
        if text:
            assert 0 <= float(text) <= 40
            grades[int(row[head.index(identifier)][len(participant) :])] = float(text)
    return grades


def fill(sheet, *marks, column=None):
    book = read(sheet)
    return book.filled(marks, column or book.column_for("Micromouse 1"), 100)


def downloaded(name, share):
    return StudentMark(name, owner_of(name).student, share)


def said(filled):
    return " ".join(filled.remarks)


def test_canvas_gets_only_the_new_points_so_that_an_old_export_undoes_nothing():
    filled = fill(CANVAS, ADA, ZOE)
    grades = {"77": "32.50", "78": "40.00"}
    assert canvas_import(filled.content) == {MOUSE: ("40.00", grades)}
    before, after = rows_of(CANVAS), rows_of(filled.content.decode())
    assert [row[:5] for row in after] == [row[:5] for row in before[:5]]
    assert filled[1:6] == (2, 40, [], [], ["South, Bo"])
    assert filled.remarks == [
        "The sheet already had another grade, now replaced, for 'van East, Zoë'."
    ]


def test_moodle_gets_every_other_cell_back():
    filled = fill(MOODLE, ADA, ZOE)
    assert moodle_import(filled.content) == {77: 32.5, 78: 40, 79: 5}
    assert without(filled.content.decode("utf-8-sig"), "Grade") == without(MOODLE, "Grade")
    assert filled[1:6] == (2, 40, [], [], ["Bo South"])


def test_a_book_names_its_system_and_columns():
    canvas, moodle = read(CANVAS), read(MOODLE)
    assert (canvas.system, canvas.columns) == ("Canvas", ["Quiz (501)", MOUSE])
    assert (moodle.system, moodle.columns, moodle.column_for("")) == ("Moodle", ["Grade"], "Grade")


@pytest.mark.parametrize(
    ("title", "column"),
    [(" micro MOUSE1", MOUSE), (MOUSE.upper(), MOUSE), ("Micromouse", None), ("Notes", None)],
)
def test_only_a_clear_title_picks_a_column(title, column):
    assert read(CANVAS).column_for(title) == column


def test_two_assignments_with_one_title_need_the_teacher():
    book = read(CANVAS.replace("Quiz", "Micromouse 1"))
    assert (book.column_for("Micromouse 1"), book.column_for(MOUSE)) == (None, MOUSE)


@pytest.mark.parametrize("sheet", [CANVAS, MOODLE], ids=["Canvas", "Moodle"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("top", "dialect"),
    [
        ("", {"lineterminator": "\r", "quoting": csv.QUOTE_ALL}),
        ("sep=;\r\n", {"delimiter": ";"}),
        ('"Week 3, so far\n\n\t\t\n', {"delimiter": "\t", "lineterminator": "\n"}),
    ],
)
def test_a_sheet_that_was_saved_again_gives_the_same_file(sheet, encoding, top, dialect):
    rows = [each for row in rows_of(sheet) for each in ([*row, "", ""], ["", ""], [])]
    content = (top + saved(rows, **dialect)).encode(encoding)
    assert is_grade_book(content)
    assert fill(content, ADA) == fill(sheet, ADA)


@pytest.mark.parametrize(("stated", "points"), [("40,00", "32.50"), ("1.000,00", "812.50")])
def test_canvas_numbers_may_have_a_decimal_comma(stated, points):
    sheet = saved(rows_of(CANVAS), delimiter=";").replace("40.00", stated)
    assert canvas_import(fill(sheet, ADA).content)[MOUSE][1]["77"] == points


def test_canvas_may_split_names_and_leave_out_the_points():
    sheet = "\ufeffLastName,FirstName,ID,Section\nNorth,Ada,77,A\n"
    filled = fill(sheet, StudentMark("ada", Student("Ada North"), 0.5), column="Mouse")
    assert canvas_import(filled.content) == {"Mouse": ("100.00", {"77": "50.00"})}


def test_a_new_canvas_column_is_worth_what_the_teacher_says():
    filled = fill(CANVAS, ADA, column="Mouse, again")
    assert canvas_import(filled.content) == {"Mouse, again": ("100.00", {"77": "81.25"})}
    assert read(filled.content).columns == ["Mouse, again"]


@pytest.mark.parametrize(
    ("sheet", "column", "cause"),
    [
        (CANVAS, " ", "needs a title"),
        (CANVAS, "Quiz", "already has"),
        (CANVAS, "Notes", "already has"),
        (CANVAS, "Mouse Final Score", "a total"),
        (CANVAS, "Mouse (2026)", "assignment's ID"),
        (CANVAS.replace("Posting", "Posting (scores hidden)"), MOUSE, "anonymously"),
        (MOODLE, "Mouse", "new column"),
    ],
)
def test_a_column_that_would_not_import_is_refused(sheet, column, cause):
    with pytest.raises(InputError, match=cause):
        fill(sheet, ADA, column=column)


@pytest.mark.parametrize("out_of", [0, -1, float("nan"), float("inf")])
def test_full_points_are_a_positive_number(out_of):
    with pytest.raises(InputError, match="above 0"):
        read(CANVAS).filled([ADA], "Mouse", out_of)


@pytest.mark.parametrize(
    "sheet",
    [
        CANVAS.replace("40.00", "0.00"),
        CANVAS.replace("40.00", ""),
        without(MOODLE, "Maximum Grade"),
    ],
)
def test_without_a_maximum_the_teachers_is_used_and_named(sheet):
    filled = fill(sheet, ADA)
    assert filled.out_of == 100
    assert b"81.25" in filled.content
    assert "out of 100" in said(filled)


@pytest.mark.parametrize("sheet", [CANVAS, MOODLE], ids=["Canvas", "Moodle"])
@pytest.mark.parametrize(
    "student",
    [
        *map(Student, ["Zoe van East", "zoë_van_east", "VANEASTZOE", "van East, Zoe\u0308"]),
        Student("zeast"),
        Student("", "78"),
        Student("zeast", "ZEast"),
    ],
)
def test_a_student_is_found_by_id_name_or_login(sheet, student):
    assert fill(sheet, StudentMark("zoë", student, 1)) == fill(sheet, ZOE)


@pytest.mark.parametrize("sheet", [CANVAS, MOODLE], ids=["Canvas", "Moodle"])
@pytest.mark.parametrize(
    "student", [Student("Ada North", "12"), *map(Student, ["Ada", "North", "77", "", "--"])]
)
def test_nobody_is_guessed(sheet, student):
    filled = fill(sheet, StudentMark("who", student, 1))
    assert (filled.rows_filled, filled.unmatched, len(filled.missing)) == (0, ["who"], 3)


def test_a_name_that_fits_two_rows_fills_neither():
    sheet = MOODLE.replace("Bo South", "North Ada")
    filled = fill(sheet, StudentMark("ada", Student("Ada North"), 1))
    assert (filled.rows_filled, filled.unmatched, filled.missing) == (0, ["ada"], ["Zoë van East"])
    assert "More than one row" in said(filled)


def test_a_student_number_that_is_anothers_id_is_settled_by_name():
    sheet = CANVAS.replace("s3", "77")
    assert canvas_import(fill(sheet, ADA).content)[MOUSE][1] == {"77": "32.50"}
    assert fill(sheet, ADA).rows_filled == 1
    assert fill(sheet, StudentMark("who", Student("", "77"), 1)).unmatched == ["who"]


@pytest.mark.parametrize("share", [1, None])
def test_two_submissions_never_share_a_row(share):
    filled = fill(MOODLE, ADA, StudentMark("again", Student("Ada North"), share))
    assert (filled.rows_filled, filled.unmatched) == (0, ["ada", "again"])
    assert "Ada North" not in filled.missing
    assert "ada and again" in said(filled)


def test_a_submission_with_no_grade_leaves_its_cell():
    filled = fill(MOODLE, ZOE._replace(share=None))
    assert moodle_import(filled.content) == {78: 12, 79: 5}
    assert (filled.rows_filled, filled.ungraded, filled.unmatched) == (0, ["zoë"], [])


def test_the_same_grade_again_is_not_worth_a_remark():
    assert fill(MOODLE, ZOE._replace(share=0.3)).remarks == []


def test_a_zero_for_moodle_is_written_and_pointed_out():
    filled = fill(MOODLE, ADA._replace(share=0))
    assert moodle_import(filled.content)[77] == 0
    assert "check Ada North" in said(filled)


@pytest.mark.parametrize(("text", "reason"), [("EX", "excused"), ("N/A", "not given")])
def test_canvas_cells_that_take_no_points_stay(text, reason):
    filled = fill(CANVAS.replace("12.00", text).replace("5.00", text), ZOE)
    assert canvas_import(filled.content)[MOUSE][1] == {}
    assert (filled.rows_filled, filled.missing) == (0, ["North, Ada"])
    assert reason in said(filled)


def test_a_locked_moodle_row_stays():
    filled = fill(MOODLE.replace("12.00,40.00,Yes", "12.00,40.00,No"), ADA, ZOE)
    assert moodle_import(filled.content)[78] == 12
    assert "locked the grade of Zoë van East" in said(filled)


@pytest.mark.parametrize(("column", "advice"), [(MOUSE, "same grade"), ("New", "get no grade")])
def test_a_canvas_group_fills_one_member_and_no_other_row_can_undo_it(column, advice):
    filled = fill(CANVAS, downloaded("team1_78_9000_main.py", 1), column=column)
    assert canvas_import(filled.content)[column][1].keys() == {"78"}
    assert advice in said(filled)


def test_anonymous_canvas_submissions_have_no_row():
    filled = fill(CANVAS, downloaded("anon_aB3xQ_9000_main.py", 1))
    assert (filled.rows_filled, len(filled.unmatched)) == (0, 1)
    assert "anonymous" in said(filled)


@pytest.mark.parametrize("hidden", [(), ("Full name",)])
def test_a_moodle_groups_number_is_not_a_participants(hidden):
    marks = [
        downloaded("Team 1_79_assignsubmission_file/", 1),
        downloaded("Default group_assignsubmission_file/", 0.5),
        downloaded("Renamed_79_assignsubmission_file/", 0.25),
    ]
    filled = fill(without(GROUPS, *hidden), *marks)
    assert moodle_import(filled.content) == {77: 40, 78: 40, 80: 20}
    assert (filled.rows_filled, filled.unmatched) == (3, [marks[2].label])


@pytest.mark.parametrize("owner", ["Team 1-Cy East_78", "Team 1-Participant_78", "Cy East"])
def test_one_member_of_a_moodle_group_may_have_a_folder(owner):
    filled = fill(GROUPS, downloaded(f"{owner}_assignsubmission_file_/", 1))
    assert moodle_import(filled.content) == {78: 40}


def test_a_moodle_groups_number_is_not_a_student_number():
    rows = [[number, *row] for number, row in zip("-1235", rows_of(GROUPS), strict=True)]
    rows[0][0] = "ID number"
    filled = fill(saved(rows), downloaded("Team 2_5_assignsubmission_file/", 1))
    assert moodle_import(filled.content) == {79: 40}


def test_moodle_groups_with_like_names_are_not_merged():
    sheet = GROUPS.replace("Team_1", "Team 1.1").replace("Team 2", "Team 11")
    assert fill(sheet, StudentMark("team", Student("Team 11", "5"), 1)).unmatched == ["team"]


def test_blind_marking_in_moodle_goes_by_number():
    sheet = without(MOODLE, "Full name", "Email address")
    filled = fill(sheet, downloaded("Participant_77_assignsubmission_file/", 1))
    assert moodle_import(filled.content)[77] == 40
    assert filled.missing == ["Participant 78", "Participant 79"]


def test_a_german_worksheet_is_read_by_the_order_of_its_columns():
    filled = fill(GERMAN, downloaded("Team 1_79_assignsubmission_file/", 0.8125))
    assert moodle_import(filled.content, GERMAN_WORDS) == {77: 32.5}
    assert (filled.out_of, filled.missing) == (40, ["Bo South"])
    assert "locked the grade of Cy East" in said(filled)
    assert "modified later" in said(filled)


@pytest.mark.parametrize(
    ("hidden", "owner", "missing"),
    [
        ("Gruppe", "Bo South", "Ada North"),
        ("Vollständiger Name", "Teilnehmerin", "Teilnehmer/in77"),
    ],
)
def test_a_german_worksheet_may_lack_groups_or_names(hidden, owner, missing):
    sheet = without(GERMAN, hidden, delimiter=";")
    filled = fill(sheet, downloaded(f"{owner}_79_assignsubmission_file/", 1))
    assert moodle_import(filled.content, GERMAN_WORDS) == {77: 3, 79: 40}
    assert filled.missing[0] == missing


def test_a_replacement_character_that_a_student_typed_is_kept():
    assert "\ufffd".encode() in fill(MOODLE.replace("Good", "\ufffd").encode(), ADA).content


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CANVAS.encode("cp1252"), "not UTF-8"),
        (GERMAN.encode("cp1252"), "not UTF-8"),
        (CANVAS + "\ud800", "not UTF-8"),
        (CANVAS + " " * 10_000_000, "10 MB"),
        (CANVAS + '"West, Dee,80', "line 8: .* quotes"),
        (CANVAS + "a," * 12, "line 8: .* more cells"),
        (without(CANVAS, "Section"), "Section"),
        (without(CANVAS, "SIS Login ID"), "Section"),
        (CANVAS.partition('"')[0], "no students"),
        (MOODLE.partition("\n")[0], "no students"),
        (without(MOODLE, "Last modified (grade)"), "Last modified"),
        (MOODLE.replace("Maximum Grade", "Scale").replace("40.00", '"1\n2"'), "scale"),
        (GERMAN.replace("40,00", '"1\n2"'), "scale"),
        (MOODLE.replace("5.00,40.00", "5.00,50.00"), "same maximum"),
        ("First name,Last name,Last downloaded from this course\nAda,North,1", "worksheet instead"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_sheet_that_cannot_be_filled_is_refused_with_the_cause(content, cause):
    assert is_grade_book(content)
    with pytest.raises(InputError, match=cause):
        read(content)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({"xl/workbook.xml": CANVAS.encode()}), "workbook"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "workbook"),
        (b"", "neither"),
        ("o---o---o\n|       |\no---o---o\n", "neither"),
        ("import API\nStudent, ID = 1, 2\n", "neither"),
        ("program,mean-score,reached,a,b (a),error\nnorth1,12,2,10,14,\n", "neither"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_other_files_are_no_grade_books(content, cause):
    assert not is_grade_book(content)
    with pytest.raises(InputError, match=cause):
        read(content)


@given(st.sampled_from([CANVAS, MOODLE, GERMAN]), st.data())
def test_a_damaged_sheet_is_refused_or_gives_one_that_can_be_read(sheet, data):
    start = data.draw(st.integers(0, len(sheet)))
    end = start + data.draw(st.integers(0, 30))
    damaged = sheet[:start] + data.draw(st.text(',;"\n\r\0 1a', max_size=4)) + sheet[end:]
    try:
        book = read(damaged)
        filled = book.filled([ADA], book.column_for("Micromouse 1") or "New", 100)
    except InputError:
        return
    assert is_grade_book(filled.content)
