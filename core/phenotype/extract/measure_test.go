package extract_test

import "testing"

func TestCentilesAndScoresOfGrowth(t *testing.T) {
	check(t, map[string]string{
		"OFC 44 cm (<0.4th centile)":                                "Microcephaly",
		"Height and weight were below the 3rd percentile.":          "Short stature; Decreased body weight",
		"height 120 cm (50th centile), OFC 58 cm (>99.6th centile)": "Macrocephaly",
		"Height -3.2 SD, weight -1 SD, OFC +2.5SD":                  "Short stature; Macrocephaly",
		"height 2.5 SD below the mean; HC: 43 cm (Z = −4)":          "Short stature; Microcephaly",
		"height on the 0.4th-2nd centile, weight 91st-98th centile": "Short stature",
		"Height and weight were -3 SD and 0 SD respectively":        "Short stature",
		"He is on the 1st centile for height":                       "Short stature",
		"birth weight 1.9 kg (<1%ile)":                              "Small for gestational age",
		"Her mother's height is below the 2nd centile":              "^Short stature",
		"born at 33 weeks; her sister was delivered at 29+4/40":     "Premature birth; ^Premature birth",
	})
}

func TestAMeasurementThatShowsNoSign(t *testing.T) {
	for _, text := range []string{
		"height above the 2nd centile", "height on the 3rd centile", "height is not below the 3rd centile", "OFC <98th centile",
		"height 120 cm, IQ on the 1st centile", "foot length <3rd centile", "mid-parental height is on the 1st centile",
		"Height, weight and OFC were on the 50th, 50th and 99th centiles", "weight for length >97th percentile",
		"born at 39 weeks", "born at term, seen at 24 weeks", "CK 150 U/L", "Hb 13 g/dL", "potassium 4.1 (3.5-5.0)",
		"iron 5 mg (1-2 tablets)", "CSF lactate 5 (normal <2.1)",
	} {
		check(t, map[string]string{text: ""})
	}
}

func TestResultsThatAreHighOrLow(t *testing.T) {
	check(t, map[string]string{
		"sodium 140, potassium 2.1 (low)":     "Hypokalemia",
		"ammonia was grossly elevated at 300": "Hyperammonemia",
		"↓ sodium, ammonia ↑":                 "Hyponatremia; Hyperammonemia",
		"sodium 125 mmol/L (135-145)":         "Hyponatremia",
		"ammonia 1,200 umol/L (normal <50)":   "Hyperammonemia",
		"platelets 40 x10^9/L (150–400)":      "Thrombocytopenia",
		"haemoglobin of 6,1 g/dL":             "Anemia",
		"calcium was not low":                 "-Hypocalcemia",
	})
}
