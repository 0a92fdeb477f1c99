"""Learned names are found, with their status, in sentences that the corpus does not hold."""

from tfradannot.corpora.bundled import bundled_sentences
from tfradannot.knowledge.names import LEARNED_NAMES

WORDINGS = {
    "Endotracheal Tube": "an oral endotracheal tube",
    "Tracheostomy Tube": "a cuffed tracheostomy tube",
    "Enteric Tube": "a weighted feeding tube",
    "Chest Tube": "a second intercostal drain",
    "Central Line": "a triple-lumen central venous catheter",
    "Cardiac Device": "a biventricular pacemaker",
    "Orthopedic Hardware": "a shoulder arthroplasty",
    "Empyema": "a loculated empyema",
    "Lung Abscess": "an evolving pulmonary abscess",
    "ARDS": "early acute respiratory distress syndrome",
    "Aspiration": "recent aspiration",
    "Metastases": "widespread metastatic disease",
    "Lung Cancer": "a primary bronchogenic carcinoma",
    "Pulmonary Contusion": "an underlying lung contusion",
    "Pulmonary Hemorrhage": "diffuse alveolar haemorrhage",
    "Pulmonary Infarct": "a peripheral pulmonary infarct",
    "Pulmonary Embolism": "acute pulmonary embolism",
    "Aortic Dissection": "dissection of the thoracic aorta",
    "Aortic Dilatation": "dilatation of the ascending aorta",
    "Hilar Enlargement": "bilateral hilar enlargement",
    "Sternotomy": "a remote median sternotomy",
    "Coronary Bypass": "coronary artery bypass grafting",
    "Lobectomy": "a left upper lobectomy",
    "Thoracotomy": "a right thoracotomy",
    "Lung Transplant": "a single lung transplant",
    "Pneumopericardium": "a thin pneumopericardium",
    "Dextrocardia": "isolated dextrocardia",
    "Situs Inversus": "complete situs inversus",
    "Right Aortic Arch": "a right-sided aortic arch",
    "Congenital Heart Disease": "tetralogy of Fallot",
    "Goiter": "a retrosternal goitre",
    "Lymphoma": "mediastinal lymphoma",
    "Mesothelioma": "malignant mesothelioma",
    "Pneumoconiosis": "simple silicosis",
    "Lymphangitic Carcinomatosis": "lymphangitis carcinomatosa",
    "Mycetoma": "an intracavitary aspergilloma",
    "Chylothorax": "a postoperative chylothorax",
    "Bronchopleural Fistula": "a persistent bronchopleural fistula",
    "Pleural Adhesions": "basal pleural adhesions",
    "Radiation Change": "post-radiation change",
    "Air Trapping": "unilateral air trapping",
    "Neonatal Respiratory Distress": "hyaline membrane disease",
    "Pulmonary Interstitial Emphysema": "pulmonary interstitial emphysema",
    "Bowel Dilatation": "small bowel obstruction",
    "Gastric Distension": "gaseous distension of the stomach",
    "Dilated Esophagus": "a dilated oesophagus",
    "Diaphragmatic Rupture": "traumatic diaphragmatic rupture",
    "Flail Chest": "a flail segment",
    "Cervical Rib": "a rudimentary cervical rib",
    "Bone Lesion": "a lytic bone lesion",
    "Broken Hardware": "a broken sternal wire",
    "Soft Tissue Swelling": "chest wall soft tissue swelling",
}
FRAMES = {
    "present": "Lungs are expanded. Today's chest film also demonstrates {}.",
    "uncertain": "Lungs are expanded. On today's chest film there may be {}.",
    "absent": "Lungs are expanded. Today's chest film gives no evidence of {}.",
}
KNOWN_MISSES = {
    *((name, "absent") for name in ("Aortic Dilatation", "Bowel Dilatation", "Broken Hardware", "Sternotomy")),
    *((name, "uncertain") for name in ("Bronchopleural Fistula", "Congenital Heart Disease")),
}


def test_learned_names_are_found_with_their_status(bundled):
    cases = [(name, status, frame.format(WORDINGS[name])) for name in LEARNED_NAMES for status, frame in FRAMES.items()]
    assert not any(text.split(". ")[1] in sentence.text for sentence in bundled_sentences() for *_, text in cases[::3])
    records = bundled.annotate([text for *_, text in cases])
    missed = [
        (name, status)
        for (name, status, _), record in zip(cases, records, strict=True)
        if (name, status) not in {(finding.name, finding.status) for finding in record.findings}
    ]
    assert set(missed) <= KNOWN_MISSES
