package extract_test

import "testing"

func TestANormalFindingIsAnAbsentSign(t *testing.T) {
	check(t, map[string]string{
		"Hearing is fine.": "-Hearing impairment",
		"She has ataxia, normal intelligence and myopia.":     "Ataxia; -Intellectual disability; Myopia",
		"Tone: normal\nGait - normal\nPower intact":           "-Abnormal muscle tone; -Gait disturbance; -Muscle weakness",
		"No seizures, normal vision, ptosis":                  "-Seizure; -Visual impairment; Ptosis",
		"His head circumference is within normal limits.":     "-Abnormality of skull size",
		"Normal nails. The kidneys were otherwise normal.":    "-Abnormal nail morphology; -Abnormality of the kidney",
		"Hearing and vision are normal. Normal gait and tone": "-Hearing impairment; -Visual impairment; -Gait disturbance; -Abnormal muscle tone",
		"His mother has normal hearing.":                      "^Hearing impairment",
		"Normal development until 2, then normal left ear.":   "",
		"Near-normal vision. Hearing is not normal for her":   "",
		"Early development was normal. Fine hair.":            "Fine hair",
		"normal pressure hydrocephalus":                       "Normal pressure hydrocephalus",
	})
}
