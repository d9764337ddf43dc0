"""Writes this folder's Parquet files with Hugging Face datasets (5.2.0, on pyarrow 27.0.0)."""

from datasets import Dataset

Dataset.from_dict(
    {
        "id": [5.0, 7.0, 1e6],
        "title": ["Kış", None, ""],
        "article": ["Kar yağdı.", "Yol kapandı.", "Çığ düştü."],
        "highlights": ["Kar", "Yol", "Çığ"],
        "tokens": [[["Kar", "yağdı"], ["Dindi"]], [["Yol"], []], [["Çığ"]]],
        "sentences": [["A", "B", "C"], ["D", "E"], ["F"]],
        "flags": [[True, False, True], [False, True], [True]],
        "stories": [
            [{"title": "T", "text": ["A", "B"]}, {"title": None, "text": ["C"]}],
            [{"title": "U", "text": ["D"]}],
            [{"title": "V", "text": ["E"]}],
        ],
        "by": [{"ali": "R", "veli": "S"}, {"ali": "U", "veli": "V"}, {"ali": "Y", "veli": "Z"}],
        "image": [b"\xff\xd8", None, b""],
        "tags": [[], None, ["x"]],
    }
).to_parquet("datasets.parquet", batch_size=2)
