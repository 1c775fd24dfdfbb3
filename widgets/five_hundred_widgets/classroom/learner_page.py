"""The learner's class page, as the link that opened the tab asks for it."""

from dataclasses import replace

from five_hundred.classroom.my_class import MyClass
from five_hundred.classroom.work import Work
from five_hundred_widgets.visit import Visit


def my_class(visit: Visit) -> MyClass:
    learner, link = visit.learner, visit.link
    work = Work.named(link.work, learner.rules) if link.work else None
    if work and work.name != link.work:
        # An earlier release's link has the work's rules beside its name, where the picker would
        # change them.
        visit.follow(replace(link, work=work.name))
    if visit.borrowing_rules and not learner.progress.rules:
        # They have chosen none, and the class's would otherwise last only as long as this tab.
        learner.progress.keep_rules(learner.rules)
    return MyClass(learner, visit.enrolment, work)
