"""Each screen of the teacher's page, as data for static/classroom.js."""

from five_hundred import Rules, SetupError
from five_hundred.classroom import overview, paper, showing
from five_hundred.classroom.member import Member
from five_hundred.classroom.results import DEALS_KEY, Results, all_results
from five_hundred.classroom.roster import Roster
from five_hundred.classroom.work import MOST_DEALS, QUIZ_LENGTH, WorkKind
from five_hundred.engine.words import capital
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.beliefs import Belief
from five_hundred.records.links import SharedLink, link_query
from five_hundred.screens.frame import Frame, literal
from five_hundred.teaching import rulebook, sheets
from five_hundred.teaching.course import LESSONS, MY_CLASS, Lesson
from five_hundred.teaching.reference.rule_names import rules_name
from five_hundred_widgets.panel import Scene
from five_hundred_widgets.scenes import as_json

MOST_BELIEFS = 5
MISSES_A_PAGE = 12
_LESSONS = [f"{lesson.number}. {lesson.title}" for lesson in LESSONS]


def overview_screen(roster: Roster) -> Scene:
    members = roster.in_order()
    pages = overview.pages_shown(members)
    worst = roster.most_missed()
    return {
        "screen": "overview",
        "headings": [overview.HEADINGS[page] for page in pages],
        "learners": [_grid_row(member, pages) for member in members],
        "beliefs": [
            {"id": belief.id, "words": overview.belief_words(belief), "holders": holders}
            for belief, holders in overview.common_beliefs(members)[:MOST_BELIEFS]
        ],
        "work": [
            {"name": results.work.name, "title": results.title, "finished": results.finished}
            for results in all_results(roster)
        ],
        "most_missed": worst and {"question": _miss_scene(worst[0]), "missers": worst[1]},
        "sharers": [
            {
                "words": sharers.words,
                "ask": sharers.question,
                "id": sharers.members[-1].id,
                "into": sharers.members[0].id,
            }
            for sharers in roster.sharers()
        ],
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


def _miss_scene(attempt: Attempt) -> Scene:
    return dict(as_json(overview.miss_frame(attempt)))


def learner_screen(member: Member, misses: list[Attempt], skipped: int) -> Scene:
    standing = member.standing
    shown = misses[skipped : skipped + MISSES_A_PAGE]
    return {
        "screen": "learner",
        "id": member.id,
        "nickname": member.nickname,
        "summary": f"{standing.right} of {standing.answers} answers right.",
        "stuck_on": standing.stuck_on,
        "beliefs": [{"id": b.id, "words": overview.belief_words(b)} for b in standing.beliefs],
        "misses": [_miss_scene(attempt) for attempt in shown],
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
        "question": as_json(frame),
    }


def setting_screen() -> Scene:
    return {
        "screen": "setting",
        "lessons": _LESSONS,
        "quiz_length": QUIZ_LENGTH,
        "most_deals": MOST_DEALS,
    }


def work_screen(results: Results, roster: Roster) -> Scene:
    work = results.work
    rows = ([literal(roster.members[id].nickname), *row] for id, row in results.rows().items())
    query = link_query(SharedLink(work.rules, work=work.name))
    return {
        "screen": "work",
        "name": work.name,
        "title": results.title,
        "rules": "" if work.kind is WorkKind.LESSONS else f"It follows {rules_name(work.rules)}.",
        "is_set": roster.work.get(work, False),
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
        "edition": f"{capital(rules_name(rules))}, sheet {seed}",
        "lacking": lacking,
        "questions": [
            as_json(showing.unanswered(question)) | {"how": paper.how_to_answer(question)}
            for question in questions
        ],
        "key": [vars(paper.key_entry(question)) for question in questions],
    }


def score_sheet_screen(rules: Rules) -> Scene:
    scoring = next(part for part in sheets.cheat_sheet(rules).sections if part.heading == "Score")
    more = (rulebook.misere_scores, rulebook.grand_nullo, rulebook.winning)
    return {
        "screen": "score sheet",
        "title": f"500 score sheet: {rules_name(rules)}",
        "table": paper.blank_score_sheet(rules),
        "values": scoring.table,
        "lines": [*scoring.lines, *filter(None, (sentence(rules) for sentence in more))],
    }
