"""Every family learns, and comes back from its folder the same. The encoders are tiny and randomly initialised."""

import re
from random import Random

import msgspec
import numpy as np
import pytest
import tensorflow as tf
from gensim.models import KeyedVectors

from tfradannot.errors import TfradannotError
from tfradannot.metrics.spatial import spatial_scores
from tfradannot.models.families import load_config, model_class
from tfradannot.models.folder import load_model
from tfradannot.models.spatial.invented import parse_markup
from tfradannot.models.spatial.subwords import Subwords
from tfradannot.models.spatial.word_vectors import word_vectors
from tfradannot.pipeline.annotator import Annotator
from tfradannot.pipeline.export import export_models
from tfradannot.training.run import train_model

SPECIAL = ["<unk>", "<pad>", "<s>", "</s>", "<sep>", "<cls>", "<mask>"]


def reports(count, seed):
    choose = Random(seed).choice

    def markup():
        finding = f"{choose(['small', 'faint', 'old', 'new'])} {choose(['nodule', 'scar', 'mass', 'cysts'])}"
        place = f"{choose(['left', 'right'])} {choose(['apex', 'base', 'lung', 'lungs'])}"
        tail = choose(["", " [H1 likely] [D1 tumor]"])
        return choose([f"[T1 {finding}] [I1 {choose(['in', 'at'])}] the [L1 {place}]{tail}.", f"{finding} is stable."])

    return [parse_markup(markup(), str(number)) for number in range(count)]


def tiny_encoder(kind, folder):
    """A folder such as a user would bring, with a vocabulary that splits some words."""
    transformers = pytest.importorskip("transformers")
    import tokenizers

    stems = sorted({word.removesuffix("s") for report in reports(200, 0) for word in re.findall(r"\w+", report.text)})
    folder.mkdir()
    if kind == "bert":
        pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "$", "spin", "##s", *stems]
        (folder / "vocab.txt").write_text("\n".join(pieces))
        tokenizer = transformers.BertTokenizerFast(str(folder / "vocab.txt"), do_lower_case=False)
        sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    else:
        pieces = [*SPECIAL, "▁", "$", "spin", "s", *(f"▁{stem}" for stem in stems)]
        backend = tokenizers.Tokenizer(tokenizers.models.Unigram([(piece, -1.0) for piece in pieces], 0))
        backend.pre_tokenizer = tokenizers.pre_tokenizers.Metaspace()
        backend.post_processor = tokenizers.processors.TemplateProcessing(
            single="$A:0 <sep>:0 <cls>:2", special_tokens=[("<sep>", 4), ("<cls>", 5)]
        )
        tokenizer = transformers.XLNetTokenizerFast(tokenizer_object=backend)
        sizes = {"d_model": 32, "n_layer": 1, "n_head": 2, "d_inner": 32}
    tokenizer.save_pretrained(folder)
    network = transformers.TFAutoModel.from_config(
        transformers.AutoConfig.for_model(kind, vocab_size=len(tokenizer), **sizes)
    )
    network.build_in_name_scope()
    network.save_pretrained(folder)
    return network, tokenizer


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("spatial", ["buckets=512", "word_size=16", "role_units=[16]", "invented_sentences=5", "dropout=0"]),
        ("bilstm-crf", ["word_size=8", "character_size=16", "units=16", "dropout=0"]),
        ("bert", []),
        ("xlnet", []),
    ],
)
def test_a_tagger_learns_and_is_the_same_from_its_folder(tmp_path, name, settings):
    if not settings:
        tiny_encoder(name, tmp_path / "encoder")
        settings = [f"encoder={tmp_path / 'encoder'}"]
    schedule = ["training.epochs=5", "training.batch_size=8", "training.learning_rate=0.01", "training.patience=5"]
    model = train_model(load_config(name, settings + schedule), reports(400, 0), reports(30, 1), tmp_path / "model")
    if not model.exportable:
        (tmp_path / "encoder").rename(tmp_path / "gone")
        with pytest.raises(TfradannotError, match="cannot be exported"):
            export_models([model], tmp_path / "export")

    loaded, test = load_model(tmp_path / "model"), reports(60, 2)
    annotator = Annotator([loaded])
    assert spatial_scores(test, annotator.annotate(report.text for report in test))["role_f1"] > 90
    for key, weight in model.named_weights().items():
        np.testing.assert_array_equal(weight, loaded.named_weights()[key])
    assert annotator.annotate([""])[0].relations == []
    # These reports have no negation labels; the invented sentences do.
    ((line,),) = annotator.annotate_json([[("old scar in the left apex.", "")]])
    assert ("negated" in msgspec.json.decode(line)["relations"][0]) == (name == "spatial")
    if name == "bilstm-crf":  # its word table must go along
        exported = tf.saved_model.load(str(export_models([loaded], tmp_path / "export")))
        served = exported.signatures["serving_default"](report=tf.constant(["old scar in the left apex."]))
        assert served["record"].numpy().tolist() == [line]


@pytest.mark.slow
def test_training_starts_from_the_encoders_own_weights(tmp_path):
    network, _ = tiny_encoder("bert", tmp_path / "encoder")
    config = load_config("bert", [f"encoder={tmp_path / 'encoder'}"])
    model, _ = model_class(config.family).prepare(config, reports(20, 0))
    ids = np.array([[2, 9, 10, 3]])
    np.testing.assert_allclose(model.encoder.network(ids)[0], network(ids)[0], atol=1e-5)


@pytest.mark.slow
def test_each_word_maps_to_its_first_sub_word_also_past_the_length_limit(tmp_path):
    _, tokenizer = tiny_encoder("bert", tmp_path / "encoder")
    words = ["cysts", "in", "lungs", "old", "scar", "at", "apex"]
    text = np.array([[word.encode() for word in words], [b"scar"] * 7], object)
    marks = np.array([[0, 1, 0, 0, 0, 0, 0], [0] * 7])
    ids, _, mask, first = Subwords(tokenizer.backend_tokenizer, 8)(text, np.array([7, 1]), marks)
    assert tokenizer.convert_ids_to_tokens(ids[0]) == ["[CLS]", "cyst", "##s", "$", "spin", "$", "lung", "[SEP]"]
    assert tokenizer.convert_ids_to_tokens(ids.flat[first[0]]) == ["cyst", "$", "lung", "old", "scar", "at", "apex"]
    assert first[1].tolist() == [17] + [-1] * 6
    assert mask.sum(1).tolist() == [8, 7, 3]


@pytest.mark.parametrize("name", ["vectors.txt", "vectors.bin"])
def test_a_word2vec_file_is_read_in_lower_case(tmp_path, name):
    vectors = KeyedVectors(2)
    vectors.add_vectors(["Scar", "apex", "scar"], [[1, 2], [3, 4], [5, 6]])
    vectors.save_word2vec_format(str(tmp_path / name), binary=name.endswith("bin"))
    words, found = word_vectors(load_config("bilstm-crf", [f"word_vectors={tmp_path / name}"]), [])
    assert (words, found.tolist()) == (["scar", "apex"], [[1, 2], [3, 4]])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "setting", "cause"),
    [
        ("bilstm-crf", "word_vectors={}/missing.txt", "Cannot read word_vectors"),
        ("bilstm-crf", "word_vectors={}/notes.txt", "not in word2vec"),
        ("bert", "encoder={}", "Cannot load the encoder"),
    ],
)
def test_unusable_pretrained_files_are_named(tmp_path, name, setting, cause):
    (tmp_path / "notes.txt").write_text("not vectors at all\n")
    config = load_config(name, [setting.format(tmp_path)])
    with pytest.raises(TfradannotError, match=cause):
        model_class(config.family).prepare(config, reports(20, 0))


@pytest.mark.parametrize("name", ["spatial", "bilstm-crf", "bert"])
def test_data_without_relations_is_refused(name):
    config = load_config(name)
    with pytest.raises(TfradannotError, match="no spatial relations"):
        model_class(config.family).prepare(config, [parse_markup("Clear lungs.")])
