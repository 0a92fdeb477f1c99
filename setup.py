from pathlib import Path

from setuptools import find_packages, setup

EXTRAS = {
    "transformers": ["transformers==4.54.1"],  # later releases cannot load PyTorch weights into Keras 2.15
    "experiments": ["kmedoids>=0.5", "rapidfuzz>=3"],
    "dicom": ["pydicom>=3"],
    "spark": ["pyspark>=3.5,<4.1", "pandas>=2,<3", "pyarrow>=15,<26"],
}
EXTRAS["test"] = [
    *sorted({requirement for extra in EXTRAS.values() for requirement in extra}),
    "duckdb>=1",
    "fhir.resources>=8",
    "hl7>=0.4",
    "hypothesis>=6",
    "markdown-it-py>=3",
    "mypy>=1.10",
    "pillow>=10",
    "pytest>=8",
    "rouge-score>=0.1.2",
    "ruff>=0.6",
    "scikit-learn>=1.4",
    "selenium>=4.35",
    "types-PyYAML",
]

setup(
    name="tfradannot",
    version="0.2.0",
    description="Coded findings and spatial relations from chest X-ray reports",
    long_description=Path(__file__).with_name("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    license="Apache-2.0",
    python_requires=">=3.10,<3.12",  # tensorflow-addons has no wheels for later Pythons
    packages=find_packages(include=["tfradannot", "tfradannot.*"]),
    package_data={
        "tfradannot": [
            "py.typed",
            "configs/*.yaml",
            "bundled/**/*",
            "**/page/*",
            *("**/*.yaml", "**/*.tsv", "**/*.json", "**/*.txt"),
        ]
    },
    install_requires=[
        "tensorflow==2.15.1",
        "keras>=2.15,<2.16",
        "tensorflow-addons==0.23.0",
        "tensorflow-serving-api==2.15.1",
        "gensim>=4.3.3,<5",
        "nltk>=3.8",
        "beautifulsoup4>=4.13",
        "click>=8.2",
        "matplotlib>=3.8",
        "msgspec>=0.19",
        "numpy>=1.24,<2",
        "openpyxl>=3.1",
        "pyarrow>=15,<26",  # later releases need NumPy 2, which TensorFlow 2.15 cannot use
        "platformdirs>=3",
        "pooch>=1.8",
        "pydantic>=2.5",
        "pyyaml>=6",
        "rich>=13",
        "safetensors>=0.4",
        "scipy>=1.10",
        "striprtf>=0.0.29",
    ],
    extras_require=EXTRAS,
    entry_points={"console_scripts": ["tfradannot = tfradannot.commands.main:main"]},
    classifiers=[
        "Intended Audience :: Science/Research",
        "Programming Language :: Python :: 3.10",
        "Programming Language :: Python :: 3.11",
        "Topic :: Scientific/Engineering :: Medical Science Apps.",
    ],
)
