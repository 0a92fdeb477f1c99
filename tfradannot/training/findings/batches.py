"""Examples as the arrays that the loss takes."""

from collections.abc import Sequence

import numpy as np

from tfradannot.knowledge.sides import SIDES
from tfradannot.models.base import Batch
from tfradannot.models.findings.terms import END, FIRST_QUALIFIER, FLAGS, KINDS, MAX_STEPS, POINTERS, Terms
from tfradannot.records import CHANGES, STATUSES
from tfradannot.training.findings.examples import Example, Statement
from tfradannot.training.findings.mentions import find_mentions


def make_batch(examples: Sequence[Example], terms: Terms) -> Batch:
    sentences = [example.text.split() for example in examples]
    words: dict[str, int] = {}
    word = np.zeros((len(examples), max(map(len, sentences))), np.int32)
    for row, sentence in enumerate(sentences):
        word[row, : len(sentence)] = [words.setdefault(each, len(words)) for each in sentence]
    mask = np.arange(word.shape[1]) < np.array([len(sentence) for sentence in sentences])[:, None]

    unmentioned = np.ones((len(examples), len(terms.headings)), np.float32)
    for row, example in enumerate(examples):
        for heading in example.unknown.union(statement.heading for statement in example.statements):
            unmentioned[row, terms.heading_ids[heading]] = 0

    mentions = [(row, mention) for row, example in enumerate(examples) for mention in find_mentions(example)]
    anchors, alone_in = np.zeros((2, len(mentions), word.shape[1]), bool)
    for index, (_, mention) in enumerate(mentions):
        anchors[index, mention.anchors.start : mention.anchors.stop] = True
        alone_in[index, mention.alone_in.start : mention.alone_in.stop] = True
    return {
        "words": np.array([each.encode() for each in words], object),
        "word": word,
        "mask": mask,
        "kinds": np.array([[kind in example.kinds for kind in KINDS] for example in examples], np.float32),
        "unmentioned": unmentioned,
        "sentence": np.array([row for row, _ in mentions], np.int32),
        "heading": np.array([terms.heading_ids[mention.heading] for _, mention in mentions], np.int32),
        "anchors": anchors,
        "alone_in": alone_in,
        "follow_up": np.array([bool(example.follow_up) for example in examples], np.float32),
        "follow_up_weight": np.array([example.follow_up is not None for example in examples], np.float32),
        **_detail_targets([mention.statements for _, mention in mentions], terms),
        **_decoder_targets([(mention.statements, examples[row].in_impression) for row, mention in mentions], terms),
    }


def _decoder_targets(mentions: list[tuple[list[Statement], bool | None]], terms: Terms) -> Batch:
    shape = (len(mentions), MAX_STEPS)
    previous = np.full((len(mentions), MAX_STEPS + 1), END, np.int32)
    allowed = np.zeros((*shape, terms.token_count), np.float32)
    token_weight = np.zeros(shape, np.float32)
    indexed, index_weight = np.zeros((2, *shape, 2), np.float32)
    longest, sides = 2, [terms.qualifier_tokens[side] for side in SIDES]
    for row, (statements, in_impression) in enumerate(mentions):
        step = 0
        for statement in statements:
            qualifiers = sorted(terms.qualifier_tokens[qualifier] for qualifier in statement.qualifiers)
            stop = step + 1 + len(qualifiers)
            if stop >= MAX_STEPS:
                break
            statuses = [STATUSES.index(status) for status in statement.statuses]
            previous[row, step + 1 : stop + 1] = [statuses[0], *qualifiers]
            allowed[row, step, statuses] = 1
            allowed[row, range(step + 1, stop), qualifiers] = 1
            token_weight[row, step : stop + 1] = statement.weight
            if statement.weight:  # habits differ on the other qualifiers, but not on a side
                token_weight[row, [at for at, token in enumerate(qualifiers, step + 1) if token in sides]] = 1
            if step and statement.weight:
                token_weight[row, step] = 1  # a second finding that is missed is a lost finding
            if statement.indexed is not None:
                indexed[row, step] = statement.indexed
                index_weight[row, step] = 0.5 if in_impression is None else [not in_impression, in_impression]
            step = stop
        allowed[row, step, END] = 1
        longest = max(longest, step + 1)
    targets = {"previous": previous, "allowed": allowed, "token_weight": token_weight}
    targets |= {"indexed": indexed, "index_weight": index_weight}
    optional = np.array([statements[0].optional for statements, _ in mentions], np.float32)
    return {name: array[:, :longest].copy() for name, array in targets.items()} | {"optional": optional}


def _detail_targets(mentions: list[list[Statement]], terms: Terms) -> Batch:
    """For the statements that have any detail labelled. What is not labelled is -1."""
    asked = [
        (source, rank, statement)
        for source, statements in enumerate(mentions)
        for rank, statement in enumerate(statements)
        if statement.details or statement.spans
    ]
    qualifiers = np.zeros((len(asked), len(terms.qualifiers)), np.float32)
    name, change = np.full((2, len(asked)), -1, np.int32)
    flags, pointers = (
        np.full((len(asked), len(FLAGS)), -1, np.float32),
        np.full((len(asked), len(POINTERS)), -1, np.int32),
    )
    names = {None: 0} | {each: number for number, each in enumerate(terms.names, 1)}
    for row, (_, _, statement) in enumerate(asked):
        details, spans = statement.details, statement.spans
        qualifiers[row, [terms.qualifier_tokens[each] - FIRST_QUALIFIER for each in statement.qualifiers]] = 1
        number = names.get(details.get("name", ""), -1)  # type: ignore[arg-type]
        name[row] = number if number <= 0 or terms.name_headings[number - 1] == statement.heading else 0
        change[row] = (None, *CHANGES).index(details["change"]) if "change" in details else -1
        labelled = {**details, **spans}
        flags[row] = [bool(labelled[flag]) if flag in labelled else -1 for flag in FLAGS]
        mention, size, earlier, tip, carina = (spans.get(key) or [-1] for key in ("mention", *FLAGS[2:]))
        pointers[row] = mention[0], mention[-1], size[0], earlier[0], tip[0], tip[-1], carina[0]
    return {
        "asked_source": np.array([source for source, _, _ in asked], np.int32),
        "asked_rank": np.array([rank for _, rank, _ in asked], np.int32),
        "asked_status": np.array([STATUSES.index(statement.statuses[0]) for *_, statement in asked], np.int32),
        "asked_qualifiers": qualifiers,
        **{"name": name, "change": change, "flags": flags, "pointers": pointers},
    }
