# yaml-language-server: $schema=../../docs/pack.schema.json
# Libraries for building on language models.
rules:
  - id: ai/ai-sdk
    field: stack.libraries
    value: ai-sdk
    name: AI SDK
    url: https://ai-sdk.dev
    version: package:ai
    signals:
      - npm:{ai,@ai-sdk/react,@ai-sdk/vue,@ai-sdk/svelte}

  - id: ai/autogen
    field: stack.libraries
    value: autogen
    name: AutoGen
    url: https://microsoft.github.io/autogen
    signals:
      - pypi:{autogen-agentchat,autogen-core,pyautogen}

  - id: ai/crewai
    field: stack.libraries
    value: crewai
    name: CrewAI
    url: https://www.crewai.com
    signals:
      - pypi:crewai

  - id: ai/dspy
    field: stack.libraries
    value: dspy
    name: DSPy
    url: https://dspy.ai
    signals:
      - pypi:dspy

  - id: ai/genkit
    field: stack.libraries
    value: genkit
    name: Genkit
    url: https://genkit.dev
    signals:
      - npm:genkit

  - id: ai/haystack
    field: stack.libraries
    value: haystack
    name: Haystack
    url: https://haystack.deepset.ai
    signals:
      # django-haystack has the same module name.
      - package:haystack-ai and py:haystack

  - id: ai/instructor
    field: stack.libraries
    value: instructor
    name: Instructor
    url: https://python.useinstructor.com
    signals:
      - pypi:instructor

  - id: ai/langchain
    field: stack.libraries
    value: langchain
    name: LangChain
    url: https://www.langchain.com
    signals:
      - npm:{langchain,@langchain/core}
      - pypi:{langchain,langchain-core,langchain-community}
      - go:github.com/tmc/langchaingo
      - configured(gem:langchainrb[scope=runtime])

  - id: ai/langchain4j
    field: stack.libraries
    value: langchain4j
    name: LangChain4j
    url: https://docs.langchain4j.dev
    signals:
      - package:dev.langchain4j:*
      - jvm:dev.langchain4j

  - id: ai/langgraph
    field: stack.libraries
    value: langgraph
    name: LangGraph
    url: https://www.langchain.com/langgraph
    signals:
      - npm:@langchain/langgraph
      - pypi:langgraph

  - id: ai/litellm
    field: stack.libraries
    value: litellm
    name: LiteLLM
    url: https://www.litellm.ai
    signals:
      - pypi:litellm

  - id: ai/llamaindex
    field: stack.libraries
    value: llamaindex
    name: LlamaIndex
    url: https://www.llamaindex.ai
    signals:
      - npm:llamaindex
      - package:{llama-index,llama-index-core}
      - py:llama_index

  - id: ai/mastra
    field: stack.libraries
    value: mastra
    name: Mastra
    url: https://mastra.ai
    signals:
      - npm:@mastra/core

  - id: ai/mcp
    field: stack.libraries
    value: mcp
    name: Model Context Protocol SDK
    url: https://modelcontextprotocol.io
    signals:
      - npm:@modelcontextprotocol/{sdk,server,client}
      - pypi:{mcp,fastmcp}
      - go:github.com/{modelcontextprotocol/go-sdk,mark3labs/mcp-go}
      - cargo:rmcp
      - nuget:ModelContextProtocol

  - id: ai/pydantic-ai
    field: stack.libraries
    value: pydantic-ai
    name: Pydantic AI
    url: https://ai.pydantic.dev
    signals:
      - package:{pydantic-ai,pydantic-ai-slim}
      - py:pydantic_ai

  - id: ai/ruby-llm
    field: stack.libraries
    value: ruby-llm
    name: RubyLLM
    url: https://rubyllm.com
    signals:
      - configured(gem:ruby_llm[scope=runtime])

  - id: ai/semantic-kernel
    field: stack.libraries
    value: semantic-kernel
    name: Semantic Kernel
    url: https://learn.microsoft.com/semantic-kernel
    signals:
      - nuget:Microsoft.SemanticKernel
      - pypi:semantic-kernel

  - id: ai/spring-ai
    field: stack.libraries
    value: spring-ai
    name: Spring AI
    url: https://spring.io/projects/spring-ai
    signals:
      - package:org.springframework.ai:*
      - jvm:org.springframework.ai

tests:
  - name: self-loading-packages
    why: Bundler, starters and package discovery load these with no import.
    files:
      Gemfile: |
        gem 'langchainrb'
        gem 'ruby_llm'
    expect:
      asserted: [langchain, ruby-llm]
  - name: self-loading-packages-for-development-only
    why: The application does not load a development dependency.
    files:
      Gemfile: |
        group :development do
          gem 'langchainrb'
          gem 'ruby_llm'
        end
    expect:
      not_asserted: [langchain, ruby-llm]
  - name: two-haystacks
    files:
      rag/requirements.txt: "haystack-ai\n"
      rag/app.py: "from haystack import Pipeline\n"
      shop/requirements.txt: "django-haystack\n"
      shop/search_indexes.py: "from haystack import indexes\n"
    expect: {asserted: [rag=haystack], not_asserted: [shop=haystack]}
