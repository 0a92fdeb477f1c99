"""A keyword matcher with the annotator's interface, so that formats are tested without TensorFlow.

Run as a script, it is the `tfradannot` command with this in place of the models.
"""

import os
import re
import sys
import time

import msgspec

import tfradannot
from tfradannot.commands.main import main
from tfradannot.knowledge.vocabulary import HEADING_CODES, OBSERVATIONS
from tfradannot.records import Finding, Relation, Span

KEYWORDS = {
    "effusion": ("Pleural Effusion", "Pleural Effusion"),
    "pneumothorax": ("Pneumothorax", "Pneumothorax"),
    "opacity": ("Opacity", "Lung Opacity"),
    "tube": ("Tube, Inserted", "Support Devices"),
}


class KeywordAnnotator:
    fields = ("normal", "problem", "labels", "findings", "observations", "relations")
    fingerprint = "keywords"

    def __init__(self):
        self.seen = []
        self.exams = []

    def annotate_json(self, batches):
        for batch in batches:
            texts = [text for text, _ in batch]
            self.exams += [exam for _, exam in batch]
            if os.environ.get("STALL_AT") in texts:
                print("stalled", file=sys.stderr, flush=True)
                time.sleep(60)
            self.seen += texts
            yield [msgspec.json.encode(self.record(text)) for text in texts]

    def record(self, text):
        """Even empty text is called normal, so that tests see it if an unread row is passed off as read."""
        findings, relations, observations = [], [], dict.fromkeys(OBSERVATIONS)
        for sentence in re.finditer(r"[^.\s][^.]*\.?", text):
            words = re.findall(r"\w+", sentence[0].lower())
            status = "absent" if "no" in words else "uncertain" if "possible" in words else "present"
            sides = [side for side in ("left", "right", "bilateral") if side in words]
            for heading, observation in (KEYWORDS[word] for word in words if word in KEYWORDS):
                evidence = [Span(*sentence.span(), sentence[0])]
                confidence = round(1 - len(sentence[0]) % 100 / 200, 3)
                label = "/".join([heading, *sides])
                findings.append(Finding(label, heading, sides, status, confidence, evidence, HEADING_CODES[heading]))
                observations[observation] = status
        for match in re.finditer(r"(\w+) (in) the (\w+ \w+)", text):
            trajector, indicator, landmark = (Span(*match.span(group), match[group]) for group in (1, 2, 3))
            relations.append(Relation(indicator, False, [trajector], [landmark]))
        record = {
            "normal": all(finding.status == "absent" for finding in findings),
            "problem": None,
            "labels": [finding.label for finding in findings if finding.status == "present"],
            "findings": findings,
            "observations": observations,
            "relations": relations,
        }
        return {name: record[name] for name in self.fields}


if __name__ == "__main__":
    tfradannot.load = lambda *folders, **options: KeywordAnnotator()
    main()
