from PIL import Image

from mazeapp.bundled import distribution_licence, licence_texts, resource


def test_resources_are_found_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert resource("icon.svg").read_text(encoding="utf-8").startswith("<svg")
    with Image.open(resource("icon.png")) as icon:
        assert icon.size == (256, 256)


def test_each_licence_has_its_own_full_text():
    telling_words = {
        "Click": "Pallets",
        "Cython": "Apache License",
        "Material Design Icons": "Apache License",
        "NumPy": "NumPy Developers",
        "Pillow": "Secret Labs",
        "Python": "Python Software Foundation",
        "Qt and PySide6": "GNU LESSER GENERAL PUBLIC LICENSE",
        "QtAwesome": "Permission is hereby granted",
        "QtPy": "Permission is hereby granted",
    }
    texts = licence_texts()
    assert list(texts) == list(telling_words)
    for title, words in telling_words.items():
        assert words in texts[title]
    assert "GNU GENERAL PUBLIC LICENSE" in texts["Qt and PySide6"]


def test_a_distribution_without_records_is_said_to_lack_its_licence():
    assert "without its licence" in distribution_licence("not-installed-anywhere")
