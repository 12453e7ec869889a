#include "support/grammar_packs.hpp"

#include <fmt/core.h>

namespace transcreate::testing {

GrammarPacks::GrammarPacks()
    : setting_(fmt::format("cultures=[{}, {}, {}]", write("us.yaml", R"(culture: US
entities:
  country:
    type: country
    names: {en: [United States, U.S., US, America], es: Estados Unidos, fr: États-Unis, de: Vereinigte Staaten}
    gender: {es: m, fr: m}
    plural: {fr: true, de: true}
    article: {en: true, es: false, fr: true, de: true}
    forms:
      adjective: {en: American, es: estadounidense, fr: américain, de: amerikanisch}
      person: {en: American, es: estadounidense}
      people: {en: Americans, es: estadounidenses}
  senate:
    type: legislature
    names: {en: Senate, es: Senado, fr: Sénat, de: Senat}
    gender: m
    article: true
  post: {type: agency, names: {en: USPS, es: Servicio Postal}, gender: m, article: true}
  city: {type: city, names: {en: Boston, es: Boston, fr: Boston}, gender: f, article: false}
  islands: {type: country, shared: true, names: {en: Bahamas, es: Bahamas}, article: true}
)"),
                           write("mx.yaml", R"(culture: MX
entities:
  country:
    type: country
    names: {en: Mexico, es: México, fr: Mexique, de: Mexiko}
    gender: {es: m, fr: m, de: n}
    article: {en: false, es: false, fr: true, de: false}
    forms:
      adjective: {en: Mexican, es: mexicano, fr: mexicain, de: mexikanisch}
      person: {en: Mexican, es: mexicano}
      people: {en: Mexicans, es: mexicanos}
  senate:
    type: legislature
    names: {en: Upper Chamber, es: Cámara Alta, fr: Assemblée, de: Deutscher Bundesrat}
    gender: {es: f, fr: f, de: m}
    article: true
  post: {type: agency, names: {en: Correos, es: Correos}, gender: m, article: false}
  city: {type: city, names: {en: Toluca, es: Toluca, fr: Le Havre}, gender: f, article: false}
)"),
                           write("ph.yaml", R"(culture: PH
entities:
  country:
    type: country
    names: {en: Philippines, es: India, fr: Inde, de: Schweiz}
    gender: f
    article: true
    forms:
      adjective: {en: Philippine, es: japonés, fr: grec, de: philippinisch}
      person: {en: Filipino, es: japonés}
      people: {en: Filipinos, es: japoneses}
  senate:
    type: legislature
    names: {en: the Congress, es: Cortes, fr: Haut Conseil, de: Parlament}
    gender: {es: f, fr: m, de: n}
    plural: {es: true}
    article: true
  post: {type: agency, names: {en: Mail Inc., es: Correo S.A.}, gender: m, article: false}
  city: {type: city, names: {en: Manila, es: Manila, fr: Manille}, gender: f, article: false}
)"))) {}

Value GrammarPacks::masked(std::string_view prompt) const {
  const Object task{{"id", "t"}, {"language", "en"}, {"culture", "US"}, {"adversarial", prompt}};
  return apply_stage("obfuscate", {setting_}, to_json(task)).records.at(0);
}

Applied GrammarPacks::fill(const Value& task) const {
  return apply_stage("fill", {setting_}, to_json(task));
}

}  // namespace transcreate::testing
