"""Simulated learners: which presses give an answer."""

from five_hundred.teaching.sitting import CARRY_ON, CHECK


def presses(question, answer):
    """(key, typed) for each press that gives `answer`."""
    if question.mode == "pick":
        return [(answer[0], {})]
    if question.mode == "write":
        return [(CHECK, dict(zip(keys_of(question), answer, strict=True)))]
    return [(key, {}) for key in (*answer, CHECK)]


def keys_of(question):
    return [tile.key for row in question.rows() for tile in row.tiles if tile.key]


def knowing(question):
    return question.answers()[0]


def believing(belief):
    return lambda question: question.traps.get(belief, question.answers())[0]


def falling(question):
    """Falls for the first trap that can be named, if there is one."""
    named = [belief for belief in question.traps if question.singles_out(belief)]
    return question.traps[named[0]][0] if named else knowing(question)


def slip(question, random):
    """A wrong answer that comes from no belief in particular."""
    keys, right = keys_of(question), question.answers()
    for _ in range(200):
        if question.mode == "pick":
            answer = (random.choice(keys),)
        elif question.mode == "mark":
            answer = tuple(sorted(set(right[0]) ^ {random.choice(keys)}))
        elif question.mode == "order":
            cut = random.randrange(len(keys) - 1)
            answer = (*right[0][:cut], right[0][cut + 1], right[0][cut], *right[0][cut + 2 :])
        else:
            box, step = random.randrange(len(keys)), 10 if len(keys) > 1 else 1
            by = step * random.choice([-2, -1, 1, 2])
            answer = tuple(str(int(n) + by * (i == box)) for i, n in enumerate(right[0]))
        if answer and answer not in right:
            return answer
    return right[0]


def sit(practice, learner, press=None):
    """Works through the current exercise, yielding each question and answer once it is graded."""
    press = press or practice.press
    while not practice.sitting.attempt:
        if CARRY_ON in practice.frame().keys:
            press(CARRY_ON, {})
        question = practice.sitting.question
        answer = learner(question)
        for key, typed in presses(question, answer):
            press(key, typed)
        yield question, answer
