package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"phenoweave/core/api"
	"phenoweave/core/input"
	"phenoweave/core/names"
)

// standardInput is the path that stands for it.
const standardInput = "-"

// userFile is an open file of the user's. A workbook has sheets in place of text.
type userFile struct {
	name   string
	text   io.Reader
	sheets []api.Sheet
}

// sizedReader lets package input show progress, and refuse a large file unread.
type sizedReader struct {
	io.Reader
	size int64
}

func (r sizedReader) Size() int64 { return r.size }

func withUserFile(cmd *cobra.Command, path string, use func(userFile) error) error {
	file, source, size := userFile{name: "standard input"}, cmd.InOrStdin(), int64(0)
	if path != standardInput {
		opened, err := os.Open(path)
		if err != nil {
			return err
		}
		defer opened.Close()
		info, err := opened.Stat()
		if err != nil {
			return err
		}
		if info.IsDir() {
			return fmt.Errorf("%s is a folder, not a file", path)
		}
		file.name, source, size = path, opened, info.Size()
	}
	buffered := bufio.NewReader(source)
	if start, _ := buffered.Peek(len(zipMagic)); string(start) != zipMagic { // A failed read fails again below.
		file.text = sizedReader{buffered, size}
		return use(file)
	}
	var err error
	if file.sheets, err = readWorkbook(file.name, buffered); err != nil {
		return err
	}
	return use(file)
}

// readUserFile gives read the text of a file, or of the one sheet of a workbook that it accepts.
func readUserFile[T any](cmd *cobra.Command, path string, read func(name string, text io.Reader) (T, error)) (result T, err error) {
	err = withUserFile(cmd, path, func(file userFile) error {
		if file.text != nil {
			result, err = read(file.name, file.text)
			return err
		}
		var accepted []string
		failure, longest := error(api.Errorf(api.BadInput, "%s is empty", file.name)), 0
		for _, sheet := range file.sheets {
			name := file.name
			if len(file.sheets) > 1 {
				name += ", sheet " + names.Quote(sheet.Name)
			}
			if value, err := read(name, input.SheetText(sheet)); err == nil {
				result, accepted = value, append(accepted, names.Quote(sheet.Name))
			} else if len(sheet.Rows) > longest {
				failure, longest = err, len(sheet.Rows)
			}
		}
		switch len(accepted) {
		case 0:
			return failure
		case 1:
			return nil
		}
		return fmt.Errorf("%s has data on several sheets (%s): save the right one alone", file.name, strings.Join(accepted, ", "))
	})
	return result, err
}

// readUserTable reads a table with some of the wanted columns from text, gzip or xlsx.
func readUserTable(cmd *cobra.Command, path string, wanted ...string) (*input.Table, error) {
	return readUserFile(cmd, path, func(name string, text io.Reader) (*input.Table, error) {
		return input.ReadTable(name, text, wanted...)
	})
}
