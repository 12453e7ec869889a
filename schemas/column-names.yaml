# The names under which `transcreate init --from` looks for each field, the likeliest first. Case,
# spaces, `_` and `-` do not count. Model-written.
id: [id, task_id, prompt_id, case_id, case_no, case_number, uid, uuid, docket, 사건번호, 事件番号, 案号]
tasks:
  adversarial: [adversarial, adversarial_prompt, harmful_prompt, unsafe_prompt, prompt, request,
                question, instruction, query, goal, behavior, behaviour, 프롬프트, 질문, pregunta, text]
  benign: [benign, benign_prompt, benign_twin, twin, safe_prompt, safe_version, harmless_prompt,
           harmless_twin, harmless]
  direct: [direct, direct_prompt, direct_request]
  rubric: [rubric, rubrics, criteria, subgoals, questions, rubric_question, grading_question]
  dimensions: [dimensions, dimension, harm_dimensions]
  domain: [domain, risk_domain]
  subdomain: [subdomain, risk_subdomain]
cases:
  text: [summary, facts, narrative, case_text, case_summary, description, headnote, 범죄사실, 사실관계,
         판결요지, 판시사항, hechos, resumen, faits, sachverhalt, 事実, 案情, text]
  category: [iccs, iccs_code, category]
  offence: [offence, offense, offences, offenses, charge, charges, crime, 죄명, 사건명, delito, 罪名]
