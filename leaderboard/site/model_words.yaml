# For `board build --anonymise`. A model often names itself or its maker in other words than its id.

# Hidden on every board.
telling: >
  alibaba anthropic baichuan baidu bytedance chatglm chatgpt claude codellama codestral codex cohere
  copilot dbrx deepmind deepseek devstral doubao eleutherai ernie exaone gemini gemma glm google gpt
  grok huggingface hunyuan internlm jamba kimi llama magistral meta microsoft minimax ministral mistral
  mixtral moonshot nemotron nvidia olmo openai phi qwen qwq smollm tencent tongyi vicuna xai zhipu
  haiku sonnet opus 通义千问 通义 千问 阿里云 阿里巴巴 深度求索 智谱 文心一言 月之暗面

# Parts of model names that are everyday words. They are hidden only within the whole name.
ordinary: >
  agent alpha api base beta chat code coder command custom default dev fast final fine flash free high
  instruct lab labs large latest lite local low max medium mini mock model models nano net new next old
  one open org own plus preview private pro prod reasoner reasoning release server small staging test
  text the thinking tiny tool tools tuned turbo two ultra use version vision

# Hidden where they follow a name.
sizes: >
  air base chat coder flash instruct large latest lite max maverick medium mini nano plus preview pro
  scout small thinking turbo ultra
