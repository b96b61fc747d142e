package api

import (
	"context"
	"errors"
	"fmt"
)

// Code sorts errors by what the user can do about them.
type Code string

// The error codes.
const (
	// BadInput needs a change to the query, file or settings.
	BadInput Code = "bad-input"
	// TooLarge is input past a stated limit.
	TooLarge Code = "too-large"
	// NeedsAssembly asks which assembly coordinates are on.
	NeedsAssembly Code = "needs-assembly"
	// NeedsColumn asks which of Error.Choices is a table's gene column.
	NeedsColumn Code = "needs-column"
	// NeedsSample asks which of Error.Choices is the patient in a VCF.
	NeedsSample Code = "needs-sample"
	// NeedsField asks whether a file's genes are known genes or candidates.
	NeedsField Code = "needs-field"
	// NeedsPatient asks whether a file is of the query's patient or of a new one.
	NeedsPatient Code = "needs-patient"
	// NeedsPedigree asks what to do with a pedigree that does not fit the case.
	NeedsPedigree Code = "needs-pedigree"
	// NeedsShortlist and NeedsContact ask for what a Matchmaker request must have.
	NeedsShortlist Code = "needs-shortlist"
	NeedsContact   Code = "needs-contact"
	// NeedsUpload asks for the network file that the settings depend on.
	NeedsUpload Code = "needs-upload"
	// NeedsVariants asks for the VCF that a query's Exome names, to be added or read again.
	NeedsVariants Code = "needs-variants"
	// NeedsProteinInfo asks for STRING's protein.info file.
	NeedsProteinInfo Code = "needs-protein-info"
	// NotIncluded is data that this bundle or edition was made without.
	NotIncluded Code = "not-included"
	// Damaged is a bundle part that is missing, cut or corrupt; a retry may help.
	Damaged Code = "damaged"
	// WrongVersion is a bundle or engine from another release.
	WrongVersion Code = "wrong-version"
	// Cancelled is work that the user stopped.
	Cancelled Code = "cancelled"
	// Failed is anything else; a retry may help.
	Failed Code = "failed"
)

// Error is a failure with a message for the user.
type Error struct {
	Code    Code     `json:"code"`
	Message string   `json:"message"`
	Choices []Choice `json:"choices,omitempty"`
	// Question is the key under which ReadRequest.Answers takes the ID of one of the Choices.
	Question string `json:"question,omitempty"`
	// Inputs says what was understood of a query that could not be answered.
	Inputs []InputReport `json:"inputs,omitempty"`
}

func (e *Error) Error() string { return e.Message }

// Errorf makes an Error.
func Errorf(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// AsError gives any error a code, and keeps the context that wrapping added to its message.
func AsError(err error) *Error {
	described := Error{Code: Failed}
	if known, ok := errors.AsType[*Error](err); ok {
		described = *known
	} else if errors.Is(err, context.Canceled) {
		described.Code = Cancelled
	}
	described.Message = err.Error()
	return &described
}
