# yaml-language-server: $schema=../docs/pack.schema.json
# Uses that no import shows: a package that configuration loads, or that something in use runs on.
amend:
  - rule: libraries/commander
    signals: ['use:@commander-js/extra-typings']
  - rule: libraries/mdx
    signals: ['package:@mdx-js/react and claim:docusaurus']
  - rule: libraries/sharp
    signals: ['package:sharp and (claim:nextjs or claim:astro or claim:gatsby or claim:payload)']
  - rule: libraries/emotion
    signals: ['configured(package:@emotion/{react,css}) and given(use:{@elastic/eui,@mui/joy})']
  - rule: libraries/reanimated
    signals: ['package:react-native-reanimated and use:{nativewind,moti,@react-navigation/drawer,@gorhom/bottom-sheet}']
  - rule: libraries/tailwindcss
    signals: ['plugged-in:tailwindcss']
  - rule: libraries/puma
    signals: ['package:puma and (claim:rails or claim:sinatra or config:config.ru)']
  - rule: libraries/omniauth
    signals: ['code:"OmniAuth.config"']
  - rule: libraries/gunicorn
    signals: ['package:gunicorn and path:**/gunicorn{,_conf,_config,.conf}.py']
  - rule: libraries/lxml
    signals: ['package:lxml and same_file(py:bs4 and string:"lxml")']
  - rule: libraries/pyarrow
    signals: ['package:pyarrow and (code:".to_parquet(" or code:"pd.read_parquet(")']
  - rule: libraries/httpx
    signals: ['package:httpx and py:{fastapi.testclient,starlette.testclient}']
  - rule: libraries/logback
    signals: ['package:ch.qos.logback:logback-classic and (jvm:{org.slf4j,lombok.extern.slf4j} or path:**/logback*.xml)']
  - rule: libraries/grpc
    signals: ['package:io.grpc:grpc-stub and configured(package:{*:protobuf-maven-plugin,plugin:com.google.protobuf})']
  - rule: libraries/springdoc
    signals: ['configured(package:org.springdoc:*) and given(jvm:io.swagger.v3.oas.annotations)']
  - rule: libraries/cryptography
    signals: ['package:cryptography and same_file(py:{jwt,jose} and (string:"RS256" or string:"ES256"))']
  - rule: services/opentelemetry
    signals: ['configured(package:OpenTelemetry.AutoInstrumentation)']
  - rule: services/gcs
    signals: ['package:gcsfs and string:"gs://"']
  - rule: databases/bigquery
    signals: ['package:pandas-gbq and (code:".read_gbq(" or code:".to_gbq(")']
  - rule: frameworks/mkdocs
    signals: ['command:mkdocs']
