# yaml-language-server: $schema=../../docs/pack.schema.json
# Providers of AI models.
rules:
  - id: services/anthropic
    field: stack.services
    value: anthropic
    name: Anthropic
    url: https://www.anthropic.com
    signals:
      - npm:@anthropic-ai/{sdk,bedrock-sdk,vertex-sdk,claude-agent-sdk}
      - npm:{@ai-sdk/anthropic,@langchain/anthropic,@llamaindex/anthropic}
      - pypi:{anthropic,langchain-anthropic,claude-agent-sdk}
      - py:{anthropic,llama_index.llms.anthropic,pydantic_ai.models.anthropic}
      - go:github.com/{anthropics/anthropic-sdk-go,liushuangls/go-anthropic}
      - golang:github.com/tmc/langchaingo/llms/anthropic
      - jvm:{com.anthropic,org.springframework.ai.anthropic,dev.langchain4j.model.anthropic}
      - dotnet:Anthropic
      - php:Anthropic
      - gem:{anthropic,ruby-anthropic}
      - configured(package:org.springframework.ai:*-anthropic*[scope=runtime])
      - code:"Anthropic::Client"
      - string:"//api.anthropic.com"[role=source]
      - service-host:api.anthropic.com
      - hex:anthropix
      - code:"LangChain.ChatModels.ChatAnthropic"
      - rust:rig::providers::anthropic
      - pub:anthropic_sdk_dart
      - py:agno.models.anthropic
      - code:"createAnthropic("
      - npm:@tanstack/ai-anthropic

  - id: services/assemblyai
    field: stack.services
    value: assemblyai
    name: AssemblyAI
    url: https://www.assemblyai.com
    signals:
      - npm:assemblyai
      - pypi:assemblyai

  - id: services/azure-openai
    field: stack.services
    value: azure-openai
    name: Azure OpenAI
    url: https://azure.microsoft.com/products/ai-services/openai-service
    signals:
      - npm:{@azure/openai,@ai-sdk/azure}
      - code:"new AzureOpenAI("
      - py:{openai,langchain_openai}[names~Azure]
      - dotnet:Azure.AI.OpenAI
      - jvm:com.azure.ai.openai

  - id: services/bedrock
    field: stack.services
    value: bedrock
    name: Amazon Bedrock
    url: https://aws.amazon.com/bedrock
    signals:
      - npm:{@aws-sdk/client-bedrock-runtime,@ai-sdk/amazon-bedrock}
      - aws-service:bedrock*

  - id: services/cohere
    field: stack.services
    value: cohere
    name: Cohere
    url: https://cohere.com
    signals:
      - npm:{cohere-ai,@ai-sdk/cohere,@langchain/cohere}
      - pypi:{cohere,langchain-cohere}

  - id: services/deepgram
    field: stack.services
    value: deepgram
    name: Deepgram
    url: https://deepgram.com
    signals:
      - npm:@deepgram/sdk
      - py:deepgram

  - id: services/deepseek
    field: stack.services
    value: deepseek
    name: DeepSeek
    url: https://www.deepseek.com
    signals:
      - npm:@ai-sdk/deepseek
      - pypi:langchain-deepseek
      - string:"api.deepseek.com"[role=source]

  - id: services/elevenlabs
    field: stack.services
    value: elevenlabs
    name: ElevenLabs
    url: https://elevenlabs.io
    signals:
      - npm:{elevenlabs,@elevenlabs/*}
      - pypi:elevenlabs
      - string:"api.elevenlabs.io"[role=source]

  - id: services/fal
    field: stack.services
    value: fal
    name: fal
    url: https://fal.ai
    signals:
      - npm:@fal-ai/*
      - pypi:fal-client

  - id: services/gemini
    field: stack.services
    value: gemini
    name: Google Gemini
    url: https://ai.google.dev
    signals:
      - npm:{@google/genai,@google/generative-ai,@ai-sdk/google,@langchain/google-genai}
      - package:{google-genai,google-generativeai}
      - py:google.{genai,generativeai}
      - py:google[names~genai]
      - py:langchain_google_genai
      - go:{google.golang.org/genai,github.com/google/generative-ai-go}
      - jvm:com.google.genai
      - pub:google_generative_ai
      - string:"generativelanguage.googleapis.com"[role=source]

  - id: services/groq
    field: stack.services
    value: groq
    name: Groq
    url: https://groq.com
    signals:
      - npm:{groq-sdk,@ai-sdk/groq,@langchain/groq}
      - pypi:{groq,langchain-groq}
      - string:"api.groq.com"[role=source]

  - id: services/hugging-face
    field: stack.services
    value: hugging-face
    name: Hugging Face
    url: https://huggingface.co
    signals:
      - npm:{@huggingface/inference,@huggingface/hub}
      - pypi:{huggingface-hub,langchain-huggingface}
      - cargo:hf-hub

  - id: services/langfuse
    field: stack.services
    value: langfuse
    name: Langfuse
    url: https://langfuse.com
    signals:
      - npm:{langfuse,langfuse-*,@langfuse/*}
      - pypi:langfuse
      - chart:langfuse

  - id: services/langsmith
    field: stack.services
    value: langsmith
    name: LangSmith
    url: https://www.langchain.com/langsmith
    signals:
      - npm:langsmith
      - pypi:langsmith

  - id: services/mistral
    field: stack.services
    value: mistral
    name: Mistral AI
    url: https://mistral.ai
    signals:
      - npm:{@mistralai/mistralai,@ai-sdk/mistral,@langchain/mistralai}
      - pypi:{mistralai,langchain-mistralai}
      - string:"api.mistral.ai"[role=source]

  - id: services/ollama
    field: stack.services
    value: ollama
    name: Ollama
    url: https://ollama.com
    signals:
      - npm:{ollama,ollama-ai-provider*,@langchain/ollama}
      - pypi:{ollama,langchain-ollama}
      - py:llama_index.llms.ollama
      - golang:github.com/ollama/ollama/api
      - cargo:ollama-rs
      - nuget:OllamaSharp
      - configured(package:org.springframework.ai:*-ollama*[scope=runtime])
      - selected-backend:ollama
      - image:**/ollama
      - chart:ollama

  - id: services/openai
    field: stack.services
    value: openai
    name: OpenAI
    url: https://openai.com
    # Other vendors are called through its SDK.
    unless: >-
      same_file((js:{openai,@ai-sdk/openai,@langchain/openai} or py:{openai,langchain_openai}
      or golang:github.com/{openai,sashabaranov}) and (string:"openrouter.ai/api" or string:"api.deepseek.com"
      or string:"api.groq.com" or string:"api.x.ai/v1" or string:"api.together.xyz" or string:"api.perplexity.ai"
      or string:"api.mistral.ai" or string:"api.moonshot." or string:"api.cerebras.ai" or string:"integrate.api.nvidia.com"
      or string:"router.huggingface.co" or string:"dashscope.aliyuncs.com" or string:"googleapis.com/v1beta/openai"
      or string:":11434/v1")) and not related(string:gpt- or string:text-embedding- or string:whisper-1 or string:dall-e
      or string:api.openai.com or string:OPENAI_API_KEY or code:OPENAI_API_KEY)
    signals:
      - npm:{openai,openai-edge,chatgpt,react-native-openai,@ai-sdk/openai,@langchain/openai,@llamaindex/openai}
      - npm:{@openai/agents,@azure/openai}
      - js:langchain/{llms,chat_models,embeddings}/openai
      - pypi:{openai,langchain-openai,openai-agents}
      - py:openai
      - py:llama_index.{llms,embeddings}.openai
      - py:pydantic_ai.models.openai
      - py:{langchain,langchain_community}.{llms,chat_models,embeddings}[names~OpenAI]
      - go:github.com/{openai/openai-go,sashabaranov/go-openai}
      - golang:github.com/tmc/langchaingo/llms/openai
      - cargo:{async-openai,openai-api-rs}
      - jvm:{com.openai,com.theokanning.openai,com.aallam.openai,org.springframework.ai.openai,dev.langchain4j.model.openai}
      - dotnet:{OpenAI,Azure.AI.OpenAI,Microsoft.SemanticKernel.Connectors.OpenAI}
      - php:OpenAI
      - pub:dart_openai
      - import:OpenAI[language=swift]
      - package:{ruby-openai,openai-php/*,OpenAI,com.openai:openai-java}
      - configured(package:{org.springframework.ai:*-openai*,dev.langchain4j:langchain4j-open-ai-spring-boot-starter}[scope=runtime])
      - configured(package:*:quarkus-langchain4j-openai[scope=runtime])
      - code:"OpenAI::Client"
      - code:".AddOpenAIClient("
      - code:".AddOpenAIClientFromConfiguration("
      - code:".AddOpenAIChatCompletion("
      - string:"//api.openai.com"[role=source]
      - service-host:api.openai.com
      - hex:{openai,openai_ex}
      - code:"OpenaiEx."
      - code:"OpenAI::client("
      - code:"OpenAI::factory("
      - py:{langchain,langchain_community}[names~OpenAI]
      - py:{agno,phi}.{models,model}.openai
      - py:{autogen_ext.models,semantic_kernel.connectors.ai}.{openai,open_ai}
      - rust:rig::providers::openai
      - code:"LangChain.ChatModels.ChatOpenAI"
      - pub:{chat_gpt_sdk,openai_dart,langchain_openai}
      - dotnet:Betalgo
      - code:"createOpenAI("
      - npm:{@tanstack/ai-openai,genkitx-openai}
      - maven:net.clojars.wkok:openai-clojure
      - jvm:wkok.openai-clojure

  - id: services/openrouter
    field: stack.services
    value: openrouter
    name: OpenRouter
    url: https://openrouter.ai
    signals:
      - npm:@openrouter/*
      - string:"openrouter.ai/api"[role=source]

  - id: services/perplexity
    field: stack.services
    value: perplexity
    name: Perplexity
    url: https://www.perplexity.ai
    signals:
      - npm:@ai-sdk/perplexity
      - string:"api.perplexity.ai"[role=source]

  - id: services/replicate
    field: stack.services
    value: replicate
    name: Replicate
    url: https://replicate.com
    signals:
      - npm:replicate
      - pypi:replicate
      - string:"api.replicate.com"[role=source]

  - id: services/together-ai
    field: stack.services
    value: together-ai
    name: Together AI
    url: https://www.together.ai
    signals:
      - npm:{together-ai,@ai-sdk/togetherai}
      - pypi:together
      - string:"api.together.xyz"[role=source]

  - id: services/vertex-ai
    field: stack.services
    value: vertex-ai
    name: Vertex AI
    url: https://cloud.google.com/vertex-ai
    signals:
      - npm:{@google-cloud/vertexai,@google-cloud/aiplatform,@ai-sdk/google-vertex}
      - py:{vertexai,google.cloud.aiplatform,langchain_google_vertexai}
      - gcp-service:{vertex,vertexai,aiplatform}

  - id: services/xai
    field: stack.services
    value: xai
    name: xAI
    url: https://x.ai
    signals:
      - npm:@ai-sdk/xai
      - pypi:xai-sdk
      - string:"api.x.ai/v1"[role=source]

tests:
  - name: self-loading-packages
    why: Bundler, starters and package discovery load these with no import.
    files:
      build.gradle: |
        dependencies {
          implementation 'org.springframework.ai:core-openaicore'
          implementation 'org.springframework.ai:core-anthropiccore'
          implementation 'org.springframework.ai:core-ollamacore'
        }
    expect:
      asserted: [openai, anthropic, ollama]
  - name: self-loading-packages-for-development-only
    why: The application does not load a development dependency.
    files:
      build.gradle: |
        dependencies {
          testImplementation 'org.springframework.ai:core-openaicore'
          testImplementation 'org.springframework.ai:core-anthropiccore'
          testImplementation 'org.springframework.ai:core-ollamacore'
        }
    expect:
      not_asserted: [openai, anthropic, ollama]
  - name: provider-behind-a-framework
    files:
      requirements.txt: "langchain-anthropic\nopenai\n"
      agent.py: "from langchain_anthropic import ChatAnthropic\n"
    expect: {levels: {anthropic: high, openai: low}}
  - name: openai-sdk-pointed-elsewhere
    why: The SDK is OpenAI unless all that shows is another vendor's address.
    files:
      other/requirements.txt: "openai\n"
      other/chat.py: &deepseek "from openai import OpenAI\nchat = OpenAI(base_url='https://api.deepseek.com')\n"
      both/requirements.txt: "openai\n"
      both/chat.py: *deepseek
      both/search.py: "import openai\nopenai.embeddings.create(model='text-embedding-3-small')\n"
      bare/go.mod: "module acme.example/bare\n"
      bare/llm.go: "package llm\nconst base = \"https://api.anthropic.com\"\nconst help = \"https://docs.anthropic.com\"\n"
    expect: {asserted: [other=deepseek, both=openai, bare=anthropic], not_asserted: [other=openai]}
  - name: provider-factories
    why: Agent libraries name their provider's factory alike.
    files:
      chat.ts: "import { createAnthropic } from 'agent-kit/providers'\nconst model = createAnthropic({}) // or createOpenAI({})\n"
    expect: {asserted: [anthropic], not_asserted: [openai]}
