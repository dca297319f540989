/** The tool by which the agent puts options to the person. */
export interface FormTool {
    readonly name: string;
    /** How the text of its result begins. */
    readonly answerOpening: string;
}
export interface CallArgument {
    /** Text by which the index finds the calls that may have it. */
    readonly label: string;
    readonly shown: RegExp;
    /** What else the call must have. */
    readonly beside?: RegExp;
}
export interface ToolShapes {
    readonly form: FormTool;
    /** The command that a call ran. */
    readonly command: CallArgument;
    /** The file that a call wrote. */
    readonly file: CallArgument;
}
