"""Each screen of the teacher's page, as data for static/classroom.js."""

from five_hundred import Rules, SetupError
from five_hundred.records.links import SharedLink, link_query, preset_name
from five_hundred.teaching import rulebook, sheets
from five_hundred.teaching.classroom import overview, paper, showing
from five_hundred.teaching.classroom.results import DEALS_KEY, results_of
from five_hundred.teaching.classroom.roster import Member, Roster
from five_hundred.teaching.classroom.work import MOST_DEALS, QUIZ_LENGTH, Work, WorkKind
from five_hundred.teaching.course import LESSONS, MY_CLASS, Lesson
from five_hundred.teaching.display.frame import Frame, literal
from five_hundred.teaching.exercises.beliefs import Belief
from five_hundred.teaching.reference.house_rules import PRESET_LABELS
from five_hundred_widgets.panel import Scene
from five_hundred_widgets.scenes import frame_scene

MOST_BELIEFS = 5
MISSES_A_PAGE = 12
_LESSONS = [f"{lesson.number}. {lesson.title}" for lesson in LESSONS]


def overview_screen(roster: Roster) -> Scene:
    members = roster.in_order()
    pages = overview.pages_shown(members)
    worst = overview.most_missed(members)
    return {
        "screen": "overview",
        "headings": [overview.HEADINGS[page] for page in pages],
        "learners": [_grid_row(member, pages) for member in members],
        "beliefs": [
            {"id": belief.id, "words": overview.belief_words(belief), "holders": holders}
            for belief, holders in overview.common_beliefs(members)[:MOST_BELIEFS]
        ],
        "work": [
            {"name": work.name, "title": work.title, "finished": results_of(work, members).finished}
            for work in overview.all_work(roster)
        ],
        "most_missed": worst and {"question": frame_scene(worst[0]), "missers": worst[1]},
    }


def _grid_row(member: Member, pages: list[str]) -> Scene:
    cells = overview.cells_of(member, pages)
    return {
        "id": member.id,
        "nickname": member.nickname,
        "stuck_on": member.standing.stuck_on,
        "answers": member.standing.answers,
        "cells": [[cell.stage.value, cell.shaky] for cell in cells],
    }


def learner_screen(member: Member, skipped: int) -> Scene:
    standing, misses = member.standing, overview.missed_by(member)
    shown = misses[skipped : skipped + MISSES_A_PAGE]
    return {
        "screen": "learner",
        "id": member.id,
        "nickname": member.nickname,
        "summary": f"{standing.right} of {standing.answers} answers right.",
        "stuck_on": standing.stuck_on,
        "beliefs": [{"id": b.id, "words": overview.belief_words(b)} for b in standing.beliefs],
        "misses": [frame_scene(overview.miss_frame(attempt)) for attempt in shown],
        "newer": max(0, skipped - MISSES_A_PAGE) if skipped else None,
        "older": skipped + MISSES_A_PAGE if misses[skipped + MISSES_A_PAGE :] else None,
    }


def example_screen(belief: Belief, rules: Rules, number: int, *, revealed: bool) -> Scene:
    question = showing.trap_for(belief, rules, number)
    frame = Frame("Under the rules that you have chosen, that is no mistake.")
    if question:
        frame = showing.sprung(question, belief) if revealed else showing.unanswered(question)
    return {
        "screen": "example",
        "id": belief.id,
        "number": number,
        "revealed": revealed,
        "question": frame_scene(frame),
    }


def setting_screen() -> Scene:
    return {
        "screen": "setting",
        "lessons": _LESSONS,
        "quiz_length": QUIZ_LENGTH,
        "most_deals": MOST_DEALS,
    }


def work_screen(work: Work, roster: Roster) -> Scene:
    results = results_of(work, roster.in_order())
    rows = ([literal(roster.members[id].nickname), *row] for id, row in results.rows.items())
    query = link_query(SharedLink(work.rules, work=work.name))
    return {
        "screen": "work",
        "name": work.name,
        "title": work.title,
        "is_set": work in roster.work,
        "table": [["Learner", *results.headings], *rows],
        "key": DEALS_KEY if work.kind is WorkKind.DEALS else "",
        "share": f"{MY_CLASS.removesuffix('.ipynb')}?{query}",
    }


def worksheet_screen(lesson: Lesson, seed: str, rules: Rules) -> Scene:
    try:
        questions, lacking = paper.worksheet(lesson, seed, rules), ""
    except SetupError as error:
        questions, lacking = [], str(error)
    return {
        "screen": "worksheet",
        "lessons": _LESSONS,
        "lesson": lesson.number,
        "seed": seed,
        "title": f"500, lesson {lesson.number}: {lesson.title}",
        "edition": f"{_rules_name(rules)}, sheet {seed}",
        "lacking": lacking,
        "questions": [
            frame_scene(showing.unanswered(question)) | {"how": paper.how_to_answer(question)}
            for question in questions
        ],
        "key": [vars(paper.key_entry(question)) for question in questions],
    }


def score_sheet_screen(rules: Rules) -> Scene:
    scoring = next(part for part in sheets.cheat_sheet(rules).sections if part.heading == "Score")
    more = (rulebook.misere_scores, rulebook.grand_nullo, rulebook.winning)
    return {
        "screen": "score sheet",
        "title": f"500 score sheet: {_rules_name(rules)}",
        "table": paper.blank_score_sheet(rules),
        "values": scoring.table,
        "lines": [*scoring.lines, *filter(None, (sentence(rules) for sentence in more))],
    }


def _rules_name(rules: Rules) -> str:
    return f"{PRESET_LABELS.get(preset_name(rules) or '', 'House')} rules"
