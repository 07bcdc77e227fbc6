"""The scikit-learn peer: TF-IDF of words and bigrams, and logistic regression.

usage: tfidf.py train MODEL TEXT | predict MODEL TEXT
TEXT has an article on each line. To train, a line starts with its label, as for fastText.
"""
import itertools
import pickle
import sys

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

BATCH = 5000

job, model_path, text_path = sys.argv[1:]
with open(text_path, encoding="utf-8") as lines:
    if job == "train":
        labels, texts = zip(*(line.split(" ", 1) for line in lines))
        model = make_pipeline(TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True),
                              LogisticRegression(solver="liblinear")).fit(texts, labels)
        with open(model_path, "wb") as file:
            pickle.dump(model, file)
    else:
        with open(model_path, "rb") as file:
            model = pickle.load(file)
        while batch := list(itertools.islice(lines, BATCH)):
            print(*model.predict_proba(batch)[:, 1], sep="\n")
