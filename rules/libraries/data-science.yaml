# yaml-language-server: $schema=../../docs/pack.schema.json
# Numerics, data frames, plotting and machine learning.
rules:
  - id: libraries/dask
    field: stack.libraries
    value: dask
    name: Dask
    url: https://www.dask.org
    signals:
      - pypi:dask

  - id: libraries/jax
    field: stack.libraries
    value: jax
    name: JAX
    url: https://docs.jax.dev
    signals:
      - pypi:jax

  - id: libraries/keras
    field: stack.libraries
    value: keras
    name: Keras
    url: https://keras.io
    signals:
      - pypi:keras
      - py:tensorflow.keras

  - id: libraries/lightgbm
    field: stack.libraries
    value: lightgbm
    name: LightGBM
    url: https://lightgbm.readthedocs.io
    signals:
      - pypi:lightgbm

  - id: libraries/matplotlib
    field: stack.libraries
    value: matplotlib
    name: Matplotlib
    url: https://matplotlib.org
    signals:
      - pypi:matplotlib

  - id: libraries/mlflow
    field: stack.libraries
    value: mlflow
    name: MLflow
    url: https://mlflow.org
    signals:
      - pypi:mlflow
      - path:**/MLproject
      - command:mlflow
      - chart:mlflow

  - id: libraries/networkx
    field: stack.libraries
    value: networkx
    name: NetworkX
    url: https://networkx.org
    signals:
      - pypi:networkx

  - id: libraries/nltk
    field: stack.libraries
    value: nltk
    name: NLTK
    url: https://www.nltk.org
    signals:
      - pypi:nltk

  - id: libraries/numpy
    field: stack.libraries
    value: numpy
    name: NumPy
    url: https://numpy.org
    signals:
      - pypi:numpy

  - id: libraries/onnxruntime
    field: stack.libraries
    value: onnxruntime
    name: ONNX Runtime
    url: https://onnxruntime.ai
    signals:
      - pypi:onnxruntime{,-gpu}
      - npm:onnxruntime-{node,web}
      - native:onnxruntime
      - include:{onnxruntime_cxx_api.h,onnxruntime_c_api.h}

  - id: libraries/pandas
    field: stack.libraries
    value: pandas
    name: pandas
    url: https://pandas.pydata.org
    signals:
      - pypi:pandas

  - id: libraries/plotly
    field: stack.libraries
    value: plotly
    name: Plotly
    url: https://plotly.com/graphing-libraries
    signals:
      - pypi:plotly
      - npm:plotly.js

  - id: libraries/polars
    field: stack.libraries
    value: polars
    name: Polars
    url: https://pola.rs
    signals:
      - pypi:polars
      - cargo:polars

  - id: libraries/pyarrow
    field: stack.libraries
    value: pyarrow
    name: PyArrow
    url: https://arrow.apache.org/docs/python
    signals:
      - pypi:pyarrow
      - package:pyarrow and (code:".to_parquet(" or code:"pd.read_parquet(")

  - id: libraries/pytorch
    field: stack.libraries
    value: pytorch
    name: PyTorch
    url: https://pytorch.org
    signals:
      - pypi:torch
      - native:{torch,libtorch}
      - include:torch

  - id: libraries/scikit-learn
    field: stack.libraries
    value: scikit-learn
    name: scikit-learn
    url: https://scikit-learn.org
    signals:
      - pypi:scikit-learn
      - py:sklearn

  - id: libraries/scipy
    field: stack.libraries
    value: scipy
    name: SciPy
    url: https://scipy.org
    signals:
      - pypi:scipy

  - id: libraries/seaborn
    field: stack.libraries
    value: seaborn
    name: seaborn
    url: https://seaborn.pydata.org
    signals:
      - pypi:seaborn

  - id: libraries/spacy
    field: stack.libraries
    value: spacy
    name: spaCy
    url: https://spacy.io
    signals:
      - pypi:spacy

  - id: libraries/spark
    field: stack.libraries
    value: spark
    name: Apache Spark
    url: https://spark.apache.org
    signals:
      - pypi:pyspark
      - package:org.apache.spark:spark-*
      - jvm:org.apache.spark
      - py:pyspark
      - configured(image:**/spark or command:spark-submit or custom-resource:sparkoperator.k8s.io)
      - chart:{spark,spark-operator}

  - id: libraries/tensorflow
    field: stack.libraries
    value: tensorflow
    name: TensorFlow
    url: https://www.tensorflow.org
    signals:
      - pypi:tensorflow{,-cpu,-gpu}
      - npm:@tensorflow/tfjs
      - include:tensorflow

  - id: libraries/transformers
    field: stack.libraries
    value: transformers
    name: Transformers
    url: https://huggingface.co/docs/transformers
    signals:
      - pypi:transformers
      - npm:@huggingface/transformers

  - id: libraries/xgboost
    field: stack.libraries
    value: xgboost
    name: XGBoost
    url: https://xgboost.ai
    signals:
      - pypi:xgboost

tests:
  - name: import-name-differs-from-the-package
    files:
      requirements.txt: "scikit-learn==1.5.2\nscipy==1.14.1\n"
      train.py: "from sklearn.linear_model import LogisticRegression\n"
    expect: {levels: {scikit-learn: high, scipy: low}, majors: {scikit-learn: 1}}
