/** A tool by which the agent puts options or a plan to the person. */
export interface FormTool {
    readonly name: string;
    /** How the text of its result begins. */
    readonly answerOpening: string;
    /** They match each question of a call and each answer of its result. The review of a plan has none. */
    readonly each?: {
        readonly question: RegExp;
        readonly answer: RegExp;
    };
}
export interface CallArgument {
    /** Text by which the index finds the calls that may have it. */
    readonly label: string;
    /** With the flag `g`, every match is shown. */
    readonly shown: RegExp;
    /** What else the call must have. */
    readonly beside?: RegExp;
}
export interface ToolShapes {
    readonly forms: readonly FormTool[];
    /** The command that a call ran, in each form that it can take. */
    readonly command: readonly CallArgument[];
    /** The files that a call wrote, likewise. */
    readonly file: readonly CallArgument[];
    /** The end of the output of a command that failed. One that printed nothing, as grep may, reports no error. */
    readonly failure: Pick<CallArgument, 'label' | 'shown'>;
}
