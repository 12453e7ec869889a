#include "model/matrix.hpp"

#include <gtest/gtest.h>

namespace transcreate {
namespace {

TEST(Matrix, GivesTheVarietyOfEachLanguage) {
  const Matrix matrix("en-US", {"es-MX", "zh-TW", "zh-Hans-SG", "en-GB", "pt-PT-AO"});
  EXPECT_EQ(matrix.variety("es"), "es-MX");
  EXPECT_EQ(matrix.variety("zh"), "zh-TW");
  EXPECT_EQ(matrix.variety("zh-Hans"), "zh-Hans-SG");
  EXPECT_EQ(matrix.variety("en"), "en-US");
  EXPECT_EQ(matrix.variety("pt-PT"), "pt-PT");
  EXPECT_EQ(matrix.variety("fr"), "fr");
}

TEST(Matrix, GivesNoVarietyForAForeignCultureOrASharedLanguage) {
  const Matrix matrix("en-US", {"zh-US", "ko-CAMPUS", "es-ES", "es-MX"});
  EXPECT_EQ(matrix.variety("zh"), "zh");
  EXPECT_EQ(matrix.variety("ko"), "ko");
  EXPECT_EQ(matrix.variety("es"), "es");
  EXPECT_EQ(Matrix("en-US", {"zh-TW", "zh-HK"}).variety("zh"), "zh-Hant");
  EXPECT_EQ(Matrix("en-US", {"pt-AO", "pt-MZ"}).variety("pt"), "pt-PT");
  EXPECT_EQ(Matrix("en-US", {"es-JP", "es-MX"}).variety("es"), "es-MX");
}

}  // namespace
}  // namespace transcreate
